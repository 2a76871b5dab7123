//! Numbers packed into five-bit symbols, highest bit first.

const BITS_A_SYMBOL: usize = 5;

#[derive(Default)]
pub struct BitWriter {
    symbols: Vec<u8>,
    bits: usize,
}

impl BitWriter {
    pub fn put(&mut self, number: u64, width: u32) {
        for bit in (0..width).rev().map(|place| (number >> place) as u8 & 1) {
            let (symbol, place) = (self.bits / BITS_A_SYMBOL, self.bits % BITS_A_SYMBOL);
            self.symbols.resize(symbol + 1, 0);
            self.symbols[symbol] |= bit << (BITS_A_SYMBOL - 1 - place);
            self.bits += 1;
        }
    }

    pub fn put_option(&mut self, number: Option<u64>, width: u32) {
        self.put(number.is_some().into(), 1);
        if let Some(number) = number {
            self.put(number, width);
        }
    }

    /// Rice's code: the high part as that many ones and a zero, then the `width` low bits.
    pub fn put_small(&mut self, number: u64, width: u32) {
        for _ in 0..number >> width {
            self.put(1, 1);
        }
        self.put(0, 1);
        self.put(number, width);
    }

    /// The last one is filled up with zeros.
    pub fn into_symbols(self) -> Vec<u8> {
        self.symbols
    }
}

/// Each method gives `None` if the symbols run out.
pub struct BitReader<'a> {
    symbols: &'a [u8],
    bits: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(symbols: &'a [u8]) -> Self {
        Self { symbols, bits: 0 }
    }

    pub fn take(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |number, _| {
            let (symbol, place) = (self.bits / BITS_A_SYMBOL, self.bits % BITS_A_SYMBOL);
            self.bits += 1;
            let bit = self.symbols.get(symbol)? >> (BITS_A_SYMBOL - 1 - place) & 1;
            Some(number << 1 | u64::from(bit))
        })
    }

    pub fn take_option(&mut self, width: u32) -> Option<Option<u64>> {
        if self.take(1)? == 1 { self.take(width).map(Some) } else { Some(None) }
    }

    pub fn take_small(&mut self, width: u32) -> Option<u64> {
        let mut high = 0;
        while self.take(1)? == 1 {
            high += 1;
        }
        Some(high << width | self.take(width)?)
    }

    pub fn symbols_read(&self) -> usize {
        self.bits.div_ceil(BITS_A_SYMBOL)
    }
}
