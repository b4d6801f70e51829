//! Tagged fields. Each is its tag, its length, and that many words.

/// Of one tag in one record. More are ignored, so that a small file cannot ask for much memory.
const MOST_REPEATS: usize = 1 << 16;

/// What a field can hold.
pub(super) trait Value: Sized {
    fn write(&self, words: &mut Vec<i64>);

    /// From all of a field's words. `None` if this release cannot make sense of them.
    fn read(words: &[i64]) -> Option<Self>;
}

/// A value that is always as long, so that a list of them needs only one field.
pub(super) trait FixedLength: Value {
    const WORDS: usize;
}

/// A value made of fields, to which more can be added.
///
/// Words are predicted by their position, so put last the fields that come and go or change length.
pub(super) trait Record: Sized {
    fn write_fields(&self, fields: &mut FieldWriter);

    /// `None` if it is of an unknown variant, or lacks a field for which no default makes sense.
    fn read_fields(fields: Fields) -> Option<Self>;
}

impl<T: Record> Value for T {
    fn write(&self, words: &mut Vec<i64>) {
        self.write_fields(&mut FieldWriter { words });
    }

    fn read(words: &[i64]) -> Option<Self> {
        Self::read_fields(Fields::parse(words)?)
    }
}

pub(super) struct FieldWriter<'a> {
    words: &'a mut Vec<i64>,
}

impl FieldWriter<'_> {
    pub fn put(&mut self, tag: i64, value: &impl Value) {
        self.put_words(tag, |words| value.write(words));
    }

    pub fn put_optional(&mut self, tag: i64, value: Option<&impl Value>) {
        if let Some(value) = value {
            self.put(tag, value);
        }
    }

    /// A field for each value, all with the same tag.
    pub fn put_each(&mut self, tag: i64, values: &[impl Value]) {
        for value in values {
            self.put(tag, value);
        }
    }

    /// One field, with the values end to end.
    pub fn put_list(&mut self, tag: i64, values: impl IntoIterator<Item = impl FixedLength>) {
        self.put_words(tag, |words| {
            for value in values {
                value.write(words);
            }
        });
    }

    fn put_words(&mut self, tag: i64, write: impl FnOnce(&mut Vec<i64>)) {
        self.words.extend([tag, 0]);
        let start = self.words.len();
        write(self.words);
        self.words[start - 1] = (self.words.len() - start) as i64;
    }
}

/// A record's fields, to be asked for in any order.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    words: &'a [i64],
}

struct Field<'a> {
    tag: i64,
    words: &'a [i64],
}

impl<'a> Fields<'a> {
    /// `None` unless the words are whole fields.
    pub fn parse(words: &'a [i64]) -> Option<Self> {
        let mut rest = Self { words };
        while !rest.words.is_empty() {
            rest.take_first()?;
        }
        Some(Self { words })
    }

    /// `None` if the field is missing, or holds something that this release does not know.
    pub fn get<T: Value>(mut self, tag: i64) -> Option<T> {
        T::read(self.skip_to(tag)?)
    }

    /// What [`FieldWriter::put_each`] wrote, less the values that this release does not know.
    pub fn each<T: Value>(mut self, tag: i64) -> Vec<T> {
        let mut values = Vec::new();
        while values.len() < MOST_REPEATS
            && let Some(words) = self.skip_to(tag)
        {
            if let Some(value) = T::read(words) {
                values.push(value);
            }
        }
        values
    }

    /// What [`FieldWriter::put_list`] wrote. It is empty if the field is missing.
    pub fn list<T: FixedLength>(mut self, tag: i64) -> Vec<T> {
        let words = self.skip_to(tag).unwrap_or_default();
        words.chunks(T::WORDS).filter_map(T::read).collect()
    }

    /// Takes fields up to the next with this tag, and returns that one's words.
    fn skip_to(&mut self, tag: i64) -> Option<&'a [i64]> {
        loop {
            let field = self.take_first()?;
            if field.tag == tag {
                return Some(field.words);
            }
        }
    }

    fn take_first(&mut self) -> Option<Field<'a>> {
        let (&[tag, length], rest) = self.words.split_first_chunk()?;
        let (words, rest) = rest.split_at_checked(usize::try_from(length).ok()?)?;
        self.words = rest;
        Some(Field { tag, words })
    }
}
