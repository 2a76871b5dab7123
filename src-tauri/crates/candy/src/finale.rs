//! The end of a game in which the specials that are left go off.

use bonbomb_dice::Dice;

use crate::bits::Bits;
use crate::observer::{Log, Observer};
use crate::piece::Piece;
use crate::wave::Wave;
use crate::{Event, Position, Special};

/// Blasts make new specials, so the finale could go on for long. Those of a later round stay.
const MOST_ROUNDS: usize = 5;

impl Position {
    /// First turns up to `gifts` plain candies into wrapped ones.
    pub(crate) fn play_finale(&mut self, gifts: usize, dice: &mut Dice, log: &mut Log) {
        let mut plain = Vec::from_iter((self.board.candies() - self.board.specials()).iter());
        let count = gifts.min(plain.len());
        let turned: Bits = dice.choose(&mut plain, count).iter().copied().collect();
        if !(turned | self.board.specials()).any() {
            return;
        }
        log.events.push(Event::Finale);
        for spot in turned.iter() {
            let color = self.board.piece(spot).and_then(|piece| piece.color);
            self.board.replace(spot, Piece { color, special: Some(Special::Wrapped) });
            log.made(&self.board, spot, Bits::at(spot));
        }
        if turned.any() {
            log.cleared(self, &Wave { cleared: turned, ..Wave::default() }, 1);
        }
        for _ in 0..MOST_ROUNDS {
            if !self.fire_specials(dice, log) {
                break;
            }
        }
    }
}
