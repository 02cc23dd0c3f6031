//! Serving the files of one folder to this machine.

use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::shell;

/// Starts on a thread of its own, and gives its address. Port 0 is any that is free.
pub(crate) fn serve(folder: &Path, port: u16) -> Result<String> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|cause| anyhow!("cannot listen on port {port}: {cause}"))?;
    let address = format!("http://{}/", server.server_addr());
    let folder = folder.to_owned();
    let mut files = shell::list(&folder)?;
    files.extend(files.clone().iter().flat_map(|inner| shell::list(inner).unwrap_or_default()));
    std::thread::spawn(move || {
        for request in server.incoming_requests() {
            let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
            let name = if name.is_empty() { "index.html" } else { name };
            // A name is only compared with those in the folder, so none can lead elsewhere.
            let file = files.iter().find(|file| file.strip_prefix(&folder).is_ok_and(|own| own == name));
            let response = match file.and_then(|file| shell::read(file).ok()) {
                Some(bytes) => Response::from_data(bytes).with_header(content_type(name)),
                None => Response::from_data("not found").with_status_code(404),
            };
            // The browser may have gone.
            let _ = request.respond(response);
        }
    });
    Ok(address)
}

fn content_type(name: &str) -> Header {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("it is ASCII")
}
