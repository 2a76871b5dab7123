//! All the ways to fill one region, as the paths through a layered graph.
//!
//! Each layer decides how many mines one group of cells holds. What can follow depends only on
//! what the half-visited clues still need, so paths that agree on that share a node. A frontier
//! is thin, and so the graph stays narrow where the number of paths is astronomical.

use std::ops::Range;

use super::weight::{Split, Weight};
use super::{Budget, Patch};

/// Cells that touch the same clues, and so are interchangeable.
#[derive(Debug)]
pub(super) struct Group {
    pub cells: Patch,
    pub touches: Range<usize>,
}

/// How a group bears on one clue.
#[derive(Debug)]
pub(super) struct Touch {
    pub slot: usize,
    /// The clue's need if this is its first group, and otherwise zero.
    pub brings: usize,
    /// How many of the clue's cells are in later groups.
    pub room: usize,
}

/// What the half-visited clues still need: four bits for each slot.
type Needs = u128;
const SLOTS: usize = Needs::BITS as usize / 4;

/// Giving up on a wider layer leaves the budget to the other regions.
const MAX_WIDTH: usize = 1 << 14;

#[derive(Clone, Copy, Debug)]
struct Edge {
    from: usize,
    to: usize,
    layer: usize,
    mines: usize,
}

/// Node 0 is the start and the last node is the end. Every edge lies on a path between them.
#[derive(Debug)]
pub(super) struct Diagram {
    layers: Vec<Patch>,
    edges: Vec<Edge>,
    nodes: usize,
}

impl Diagram {
    /// Gives `None` if the region is too tangled. Clues that contradict each other leave no edge.
    pub fn compile(groups: &[Group], touches: &[Touch], budget: &mut Budget) -> Option<Self> {
        if touches.iter().any(|touch| touch.slot >= SLOTS) {
            return None;
        }
        let mut edges = Vec::with_capacity(4 * groups.len());
        let mut nodes = 1;
        let mut states: Vec<Needs> = vec![0];
        let mut moves = Vec::new();
        for (layer, group) in groups.iter().enumerate() {
            let touches = &touches[group.touches.clone()];
            let one_each: Needs = touches.iter().map(|touch| 1 << (4 * touch.slot)).sum();
            let brought: Needs = touches.iter().map(|t| (t.brings as Needs) << (4 * t.slot)).sum();
            for (from, needs) in (nodes - states.len()..).zip(states.drain(..)) {
                let needs = needs + brought;
                let (mut least, mut most) = (0, group.cells.len());
                for touch in touches {
                    let need = (needs >> (4 * touch.slot)) as usize & 0xf;
                    least = least.max(need.saturating_sub(touch.room));
                    most = most.min(need);
                }
                for mines in least..most + 1 {
                    moves.push((needs - one_each * mines as Needs, from, mines));
                }
            }
            // An edge costs more to sort and to store than a step of arithmetic does.
            budget.spend(4 * moves.len()).filter(|()| moves.len() <= MAX_WIDTH)?;
            moves.sort_unstable();
            for (needs, from, mines) in moves.drain(..) {
                if states.last() != Some(&needs) {
                    states.push(needs);
                    nodes += 1;
                }
                edges.push(Edge { from, to: nodes - 1, layer, mines });
            }
        }
        let mut reaches_end = vec![false; nodes];
        reaches_end[nodes - 1] = !states.is_empty();
        for edge in edges.iter().rev() {
            reaches_end[edge.from] |= reaches_end[edge.to];
        }
        edges.retain(|edge| reaches_end[edge.to]);
        Some(Self { layers: groups.iter().map(|group| group.cells).collect(), edges, nodes })
    }

    pub fn is_contradictory(&self) -> bool {
        self.edges.is_empty()
    }

    /// The groups that every path leaves empty (`false`) or fills (`true`).
    pub fn certain(&self) -> impl Iterator<Item = (Patch, bool)> + '_ {
        self.edges.chunk_by(|a, b| a.layer == b.layer).filter_map(|edges| {
            let (cells, mines) = (self.layers[edges[0].layer], edges[0].mines);
            let is_fixed = edges.iter().all(|edge| edge.mines == mines);
            (is_fixed && (mines == 0 || mines == cells.len())).then_some((cells, mines > 0))
        })
    }

    /// Counts the ways to reach each node, for each number of mines used on the way.
    pub fn count(&self, budget: &mut Budget) -> Option<Counted<'_>> {
        let mut spans = vec![Span::UNREACHED; self.nodes];
        spans[0] = Span { fewest: 0, most: 0, start: 0 };
        for edge in &self.edges {
            let (from, to) = (spans[edge.from], &mut spans[edge.to]);
            to.fewest = to.fewest.min(from.fewest + edge.mines);
            to.most = to.most.max(from.most + edge.mines);
        }
        budget.spend(self.edges.iter().map(|edge| spans[edge.to].len()).sum())?;
        let mut stored = 0;
        for span in &mut spans {
            span.start = stored;
            stored += span.len();
        }
        let mut ways = vec![Weight::ZERO; stored];
        ways[0] = Weight::ONE;
        for edge in &self.edges {
            let choices = self.choices(edge);
            for (from, to) in edge.places(&spans) {
                ways[to] = ways[to] + ways[from] * choices;
            }
        }
        Some(Counted { diagram: self, spans, ways })
    }

    /// The ways to place an edge's mines within its group.
    fn choices(&self, edge: &Edge) -> f64 {
        const FACTORIAL: [f64; 9] = [1., 1., 2., 6., 24., 120., 720., 5040., 40320.];
        let cells = self.layers[edge.layer].len();
        FACTORIAL[cells] / (FACTORIAL[edge.mines] * FACTORIAL[cells - edge.mines])
    }
}

impl Edge {
    /// Where the counts that this edge links are stored: at its start, and at its end.
    fn places(&self, spans: &[Span]) -> impl Iterator<Item = (usize, usize)> {
        let (from, to) = (spans[self.from], spans[self.to]);
        (from.start..from.start + from.len()).zip(to.start + from.fewest + self.mines - to.fewest..)
    }
}

/// The numbers of mines with which a node can be reached, and where their counts are stored.
#[derive(Clone, Copy)]
struct Span {
    fewest: usize,
    most: usize,
    start: usize,
}

impl Span {
    const UNREACHED: Self = Self { fewest: usize::MAX, most: 0, start: 0 };

    fn len(self) -> usize {
        (self.most + 1).saturating_sub(self.fewest)
    }
}

pub(super) struct Counted<'a> {
    diagram: &'a Diagram,
    spans: Vec<Span>,
    ways: Vec<Weight>,
}

impl Counted<'_> {
    pub fn fewest_mines(&self) -> usize {
        self.end().fewest
    }

    /// The ways to fill the region with its fewest mines, with one more, and so on.
    pub fn ways(&self) -> &[Weight] {
        &self.ways[self.end().start..]
    }

    /// Each group's chance, given the ways to fill the rest of the board for each of `ways`.
    ///
    /// The layouts that use an edge are the ways to reach it times the ways to go on from it.
    pub fn chances(&self, rest: &[Weight]) -> impl Iterator<Item = (Patch, f64)> + '_ {
        let layers = &self.diagram.layers;
        let mut onward = vec![Weight::ZERO; self.ways.len()];
        onward[self.end().start..].copy_from_slice(rest);
        let mut splits = vec![Split::NONE; layers.len()];
        for edge in self.diagram.edges.iter().rev() {
            let choices = self.diagram.choices(edge);
            let mut layouts = Weight::ZERO;
            for (from, to) in edge.places(&self.spans) {
                let by_this_edge = onward[to] * choices;
                onward[from] += by_this_edge;
                layouts += self.ways[from] * by_this_edge;
            }
            splits[edge.layer].add(layouts, edge.mines, layers[edge.layer].len());
        }
        layers.iter().copied().zip(splits.into_iter().map(Split::chance))
    }

    fn end(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }
}
