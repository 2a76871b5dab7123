//! One small game, written as each of the other programs would write it.

use bonbomb_mines::Layout;

pub const LAYOUT: &str = "
    .*.*...*
    ........
    ........
    ........
    ........
    ........
    ........
    *******.";
pub const PLAYER: &str = "Ann";
/// 17 April 2018, 19:45:57 UTC.
pub const STARTED_AT: u64 = 1_523_994_357;

/// The time, the input as EVF numbers it, and the pixel for cells of 16.
const EVENTS: [(u32, u8, u16, u16); 14] = [
    (0, 2, 72, 56),
    (0, 3, 72, 56),
    (250, 1, 40, 30),
    (900, 4, 24, 8),
    (950, 5, 24, 8),
    (1200, 1, 26, 20),
    (1300, 2, 26, 20),
    (1320, 4, 26, 20),
    (1400, 3, 26, 20),
    (1410, 5, 26, 20),
    (1500, 6, 70, 20),
    (1550, 7, 70, 20),
    (2000, 2, 70, 6),
    (2070, 3, 56, 6),
];

pub fn layout() -> Layout {
    LAYOUT.parse().unwrap()
}

fn mines() -> Vec<[u8; 2]> {
    layout().mines().map(|cell| [cell as u8 % 8, cell as u8 / 8]).collect()
}

pub fn all() -> [(&'static str, Vec<u8>); 6] {
    let evf4 = bonbomb_replays::Replay::read(&evf3()).unwrap().to_evf();
    let others = [("avf", avf()), ("rmv1", rmv(1)), ("rmv2", rmv(2)), ("evf3", evf3())];
    let [avf, rmv1, rmv2, evf3] = others;
    [avf, rmv1, rmv2, evf3, ("evf4", evf4), ("rawvf", rawvf().into())]
}

pub fn avf() -> Vec<u8> {
    let mut file = vec![52, 9, 9, 9, 9, 3];
    file.extend(mines().into_iter().flat_map(|[col, row]| [row + 1, col + 1]));
    file.extend(b"\x07\x09\x7f8[0|17.4.2018.19:45:57:5503|17.19:46:00:5576|B5T3.07]\x0c\x04\x0c");
    for (ms, input, x, y) in EVENTS {
        let code = [1, 3, 5, 9, 17, 33, 65][usize::from(input - 1)];
        file.extend([
            code,
            0,
            (ms / 1000 + 1) as u8,
            x as u8,
            (ms % 1000 / 10) as u8,
            0,
            0,
            y as u8,
        ]);
    }
    file.extend([0; 8]);
    file.extend(format!("cs=0123\rSkin: 3.1\r{PLAYER}\rMinesweeper Arbiter 0.52.3").bytes());
    file
}

pub fn rmv(version: u8) -> Vec<u8> {
    let (corner, cell_px) = if version == 1 { ((12, 56), 16) } else { ((0, 0), 32) };
    let player = [&[0, 1, PLAYER.len() as u8], PLAYER.as_bytes()].concat();
    let board =
        [&(STARTED_AT as u32).to_be_bytes()[..], &[8, 8, 0, 10], &mines().concat()].concat();
    let mut events = Vec::new();
    // The first press is not recorded.
    for (ms, input, x, y) in &EVENTS[1..] {
        events.push(*input);
        events.extend(&ms.to_be_bytes()[1..]);
        events.push(0);
        events.extend((x * cell_px / 16 + corner.0).to_be_bytes());
        events.extend((y * cell_px / 16 + corner.1).to_be_bytes());
        events.extend([9, 0, 0]);
    }
    events.extend([15, 0, 8, 22]);
    let mut sections = vec![b"Vienna".to_vec(), player, board, vec![0, 0], vec![0, 0, 0, 0]];
    let mut file = [&b"*rmv"[..], &[0, version, 0, 0, 0, 0]].concat();
    if version == 1 {
        sections.insert(0, b"\nLEVEL:Beginner#\n".into());
    } else {
        file.extend([0, 0]);
        sections[4].extend([5, 0, cell_px as u8]);
        sections.push(vec![0, 0]);
    }
    file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    file.extend((events.len() as u32).to_be_bytes());
    [file, vec![0, 2], sections.concat(), events, vec![0, 0]].concat()
}

pub fn evf3() -> Vec<u8> {
    let mut file = vec![3, 0, 0, 8, 8, 0, 10, 16, 0, 0, 0, 5, 0, 8, 22];
    file.extend(format!("Meta\0{PLAYER}\0\0\0{STARTED_AT}000000\0\0XX\0\0").bytes());
    file.extend([0b0101_0001, 0, 0, 0, 0, 0, 0, 254]);
    for (ms, input, x, y) in EVENTS {
        file.extend(
            [&[input], &ms.to_be_bytes()[1..], &x.to_be_bytes(), &y.to_be_bytes()].concat(),
        );
    }
    file.push(255);
    file
}

pub fn rawvf() -> String {
    let line = |(ms, input, x, y): (u32, u8, u16, u16)| {
        let name = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(input - 1)];
        format!("{}.{:03} {name} {} {} ({x} {y})\n", ms / 1000, ms % 1000, x / 16 + 1, y / 16 + 1)
    };
    rawvf_of("", &EVENTS.map(line).concat())
}

pub fn rawvf_of(header: &str, events: &str) -> String {
    let board = Vec::from_iter(LAYOUT.split_whitespace()).join("\n").replace('.', "0");
    format!(
        "RawVF_Version: Rev6\nPlayer: {PLAYER}\nTimestamp: 2018-04-17T19:45:57\n{header}\
         Width: 8\nHeight: 8\nMines: 10\nBoard:\n{board}\nEvents:\n{events}"
    )
}
