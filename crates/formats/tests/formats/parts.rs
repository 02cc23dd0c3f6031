//! Takes a replay file apart and seals it again, by the layout in `docs/file-formats.md` alone.

use serde_json::Value;

pub(crate) struct Parts {
    pub format: u32,
    pub header: Vec<u8>,
    pub body: Vec<u8>,
}

pub(crate) fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    bytes
}

impl Parts {
    pub(crate) fn of(file: &[u8]) -> Option<Self> {
        let (format, rest) = file.strip_prefix(b"PLINKREP")?.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (header, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        let (packed, _checksum) = rest.split_last_chunk::<8>()?;
        let body = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, 1 << 20).ok()?;
        Some(Self { format: u32::from_le_bytes(*format), header: header.into(), body })
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let numbers = [self.format, self.header.len() as u32].map(u32::to_le_bytes);
        let packed = miniz_oxide::deflate::compress_to_vec(&self.body, 1);
        sealed([b"PLINKREP", numbers.as_flattened(), &self.header, &packed].concat())
    }

    /// Does nothing if the header is not a JSON object.
    pub(crate) fn edit_header(&mut self, edit: impl FnOnce(&mut Value)) {
        if let Ok(mut header @ Value::Object(_)) = serde_json::from_slice(&self.header) {
            edit(&mut header);
            self.header = header.to_string().into_bytes();
        }
    }

    /// Changes the level's text, and its length in the header to match.
    pub(crate) fn edit_level(&mut self, edit: impl FnOnce(&mut Vec<u8>)) {
        let mut body = std::mem::take(&mut self.body);
        self.edit_header(|header| {
            let length = header["text_bytes"].as_u64().unwrap_or(0) as usize;
            let rest = body.split_off(length.min(body.len()));
            edit(&mut body);
            header["text_bytes"] = body.len().into();
            body.extend(rest);
        });
        self.body = body;
    }
}
