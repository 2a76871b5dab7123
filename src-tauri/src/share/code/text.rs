//! Symbols as people write them: Crockford's base 32, which has no two letters that look alike.

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SYMBOLS_A_GROUP: usize = 5;

pub fn spell(symbols: &[u8]) -> String {
    let letter = |&symbol: &u8| char::from(ALPHABET[usize::from(symbol)]);
    let groups: Vec<String> =
        symbols.chunks(SYMBOLS_A_GROUP).map(|group| group.iter().map(letter).collect()).collect();
    groups.join("-")
}

/// Every symbol in `text`, with all else left out: spaces, dashes, line breaks and quote marks.
pub fn symbols_in(text: &str) -> Vec<u8> {
    text.chars().filter_map(symbol).collect()
}

fn symbol(written: char) -> Option<u8> {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;

    let narrow = match written {
        '０'..='ｚ' => u32::from(written) - FULL_WIDTH_OFFSET,
        _ => written.into(),
    };
    let letter = match u8::try_from(narrow).ok()?.to_ascii_uppercase() {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        letter => letter,
    };
    ALPHABET.iter().position(|&known| known == letter).map(|symbol| symbol as u8)
}
