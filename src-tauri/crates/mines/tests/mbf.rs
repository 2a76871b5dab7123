use bonbomb_mines::{Error, Layout};
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use proptest::test_runner::RngSeed;

#[test]
fn the_count_is_big_endian_and_a_mine_is_its_column_then_its_row() {
    let bytes = Layout::new(60, 36, &Vec::from_iter(61..601)).unwrap().to_mbf();
    assert_eq!(bytes[..8], [60, 36, 2, 28, 1, 1, 2, 1]);
}

#[test]
fn each_fault_is_named() {
    let faults: [(&[u8], _); 8] = [
        (&[], Error::NotMbf),
        (b"{\"some\": \"text\"}", Error::NotMbf),
        (&[9, 9, 0, 2, 0, 0], Error::NotMbf),
        (&[9, 9, 0, 1, 0, 0, 0], Error::NotMbf),
        (&[9, 9, 0, 1, 9, 0], Error::NotMbf),
        (&[9, 9, 0, 2, 3, 3, 3, 3], Error::NotMbf),
        (&[200, 9, 0, 1, 0, 0], Error::SizeOutOfRange { cols: 200, rows: 9 }),
        (&[9, 9, 0, 0], Error::MinesOutOfRange { mines: 0, most: 72 }),
    ];
    for (bytes, error) in faults {
        assert_eq!(Layout::from_mbf(bytes), Err(error), "{bytes:?}");
    }
}

fn any_layout() -> impl Strategy<Value = Layout> {
    (5..=100usize, 5..=12usize).prop_flat_map(|(cols, rows)| {
        subsequence(Vec::from_iter(0..cols * rows), 1..=cols * rows - 9)
            .prop_map(move |mines| Layout::new(cols, rows, &mines).unwrap())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_reads_back_and_a_damaged_one_never_panics(layout in any_layout(), at: Index, byte: u8) {
        let mut bytes = layout.to_mbf();
        prop_assert_eq!(&Layout::from_mbf(&bytes)?, &layout);
        prop_assert_eq!(Layout::from_mbf(&bytes[..at.index(bytes.len())]), Err(Error::NotMbf));
        *at.get_mut(&mut bytes) = byte;
        if let Ok(read) = Layout::from_mbf(&bytes) {
            prop_assert_eq!(read.to_mbf()[..4].to_vec(), &bytes[..4]);
        }
    }
}
