//! Pieces of the messages that tell people what is wrong with their text.

/// How many letters of a word are compared with the known ones. A longer word matches none.
const LONGEST_COMPARED: usize = 64;

/// How many letters of a user's text a message quotes.
const LONGEST_QUOTE: usize = 40;

/// The known word that `word` is most likely a typo for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = word.chars().take(LONGEST_COMPARED);
    let word: String = letters.flat_map(char::to_lowercase).collect();
    let mut nearest = None;
    let mut fewest_typos = usize::MAX;
    for candidate in known {
        let typos = strsim::damerau_levenshtein(&word, candidate);
        let allowed = 1 + candidate.len() / 3;
        if typos <= allowed && typos < fewest_typos {
            nearest = Some(candidate);
            fewest_typos = typos;
        }
    }
    nearest
}

/// What to add to a complaint about a count of numbers, since `1,5` reads as two.
pub fn comma_advice(found: usize, wanted: usize) -> &'static str {
    if found > wanted {
        "; if one has a decimal comma, write a point instead"
    } else {
        ""
    }
}

/// A user's text, cut short and with no control characters, fit to quote in a message.
pub fn quoted(text: &str) -> String {
    let mut shown = String::new();
    for (index, letter) in text.chars().enumerate() {
        if index == LONGEST_QUOTE {
            shown.push('…');
            break;
        }
        if letter.is_control() {
            shown.push(char::REPLACEMENT_CHARACTER);
        } else {
            shown.push(letter);
        }
    }
    format!("`{shown}`")
}
