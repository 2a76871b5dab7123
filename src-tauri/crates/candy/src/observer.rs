//! How the rules report what they do. Play listens with a [`Log`]; a bot's imagined moves listen
//! with `()`, which compiles to nothing.

use std::mem;

use crate::bits::{Bits, Layers, STRIDE};
use crate::blast::Shot;
use crate::wave::Wave;
use crate::{Blast, Board, Color, Event, Fall, Made, Peel, Position, Refill};

pub(crate) trait Observer {
    fn fired(&mut self, _: &Board, _: Shot, _area: Bits, _takes: Bits, _turned: Bits) {}
    fn made(&mut self, _: &Board, _spot: usize, _from: Bits) {}
    fn cleared(&mut self, _: &Position, _: &Wave, _depth: u32) {}
    fn moved(&mut self, _from: usize, _to: usize) {}
    fn entered(&mut self, _spot: usize, _: Color) {}
    fn settled(&mut self, _: &Board) {}
}

impl Observer for () {}

/// Writes a move down as events.
#[derive(Debug, Default)]
pub(crate) struct Log {
    pub events: Vec<Event>,
    blasts: Vec<Blast>,
    made: Vec<Made>,
    trips: Vec<Trip>,
}

/// A piece on its way down.
#[derive(Debug)]
struct Trip {
    origin: Origin,
    /// Both ends of each diagonal slide.
    corners: Vec<usize>,
    at: usize,
}

#[derive(Debug, PartialEq)]
enum Origin {
    Spot(usize),
    Refill(Color),
}

fn special_at(board: &Board, spot: usize, from: Bits) -> Option<Made> {
    let piece = board.piece(spot)?;
    let (at, from) = (board.index(spot), board.indexes(from));
    Some(Made { at, special: piece.special?, color: piece.color, from })
}

impl Observer for Log {
    fn fired(&mut self, board: &Board, shot: Shot, area: Bits, takes: Bits, turned: Bits) {
        self.blasts.push(Blast {
            power: shot.power,
            at: board.index(shot.at),
            partner: shot.partner.map(|spot| board.index(spot)),
            color: shot.color,
            step: shot.step,
            cells: board.indexes(area),
            takes: board.indexes(takes),
            turned: turned.iter().filter_map(|at| special_at(board, at, Bits::at(at))).collect(),
        });
    }

    fn made(&mut self, board: &Board, spot: usize, from: Bits) {
        self.made.extend(special_at(board, spot, from));
    }

    fn cleared(&mut self, position: &Position, wave: &Wave, depth: u32) {
        let board = &position.board;
        let peels = |cells: Bits, layers: &Layers| {
            cells.iter().map(|spot| Peel { at: board.index(spot), left: layers.at(spot) }).collect()
        };
        if depth > 1 {
            self.events.push(Event::Chain { depth });
        }
        let cells = board.indexes(wave.cleared);
        self.events.push(Event::Mark { cells: cells.clone(), blasts: mem::take(&mut self.blasts) });
        self.events.push(Event::Clear {
            cells,
            points: wave.points,
            made: mem::take(&mut self.made),
            jelly: peels(wave.jelly, &board.jelly),
            frosting: peels(wave.frosting, &board.frosting),
            cages: board.indexes(wave.cages),
            collected: board.indexes(wave.collected),
            goals: position.goals().map(|goal| goal.done).collect(),
        });
    }

    fn moved(&mut self, from: usize, to: usize) {
        let known = self.trips.iter().position(|trip| trip.at == from).unwrap_or_else(|| {
            self.trips.push(Trip { origin: Origin::Spot(from), corners: Vec::new(), at: from });
            self.trips.len() - 1
        });
        let trip = &mut self.trips[known];
        if from % STRIDE != to % STRIDE {
            trip.corners.extend([from, to]);
        }
        trip.at = to;
    }

    fn entered(&mut self, at: usize, color: Color) {
        self.trips.push(Trip { origin: Origin::Refill(color), corners: Vec::new(), at });
    }

    fn settled(&mut self, board: &Board) {
        let (mut moves, mut cells) = (Vec::new(), Vec::new());
        for Trip { origin, mut corners, at } in self.trips.drain(..) {
            corners.dedup();
            corners.retain(|&spot| spot != at && Origin::Spot(spot) != origin);
            let via = corners.into_iter().map(|spot| board.index(spot)).collect();
            let at = board.index(at);
            match origin {
                Origin::Spot(from) => moves.push(Fall { from: board.index(from), to: at, via }),
                Origin::Refill(color) => cells.push(Refill { at, color, via }),
            }
        }
        self.events.extend([Event::Fall { moves }, Event::Refill { cells }]);
    }
}
