//! Where a value is in a document.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// As the schema spells it, whatever the file does.
    Key(&'static str),
    /// A lone table stands for a list of one, and so has the index 0.
    Index(usize),
}

/// The steps from the top of a document to a value, which need not be there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Address(Vec<Step>);

impl Address {
    pub(crate) fn key(&self, key: &'static str) -> Self {
        self.then(Step::Key(key))
    }

    pub(crate) fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    fn then(&self, step: Step) -> Self {
        Self([&self.0[..], &[step]].concat())
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.0
    }
}
