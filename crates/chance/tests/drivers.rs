//! The drivers agree with each other and with the game's generator.

use lockon_chance::{
    Cartridge, Chance, DRAWS, Draw, Enumerator, Exact, Sampler, Summed, Weight, count_below, distribution,
};

const WHY: Draw = Draw("test");

fn fractions<T: PartialEq>(odds: Vec<(T, Exact)>) -> Vec<(T, String)> {
    odds.into_iter().map(|(result, chance)| (result, chance.to_string())).collect()
}

#[test]
fn the_cartridge_starts_the_known_sequence_from_zero() {
    let mut cartridge = Cartridge::new(0);
    assert_eq!([0; 4].map(|_| cartridge.roll(WHY, DRAWS)), [0x0000, 0xE97E, 0x5271, 0x31B0]);
}

#[test]
fn counts_keep_the_modulo_bias() {
    for (modulus, threshold) in [(100, 95), (100, 11), (3, 1), (255, 254), (16, 0), (7, 9)] {
        let counted = (0..DRAWS).filter(|draw| draw % modulus < threshold).count();
        assert_eq!(count_below(modulus, threshold) as usize, counted);
    }
}

#[test]
fn a_redraw_loop_is_one_question() {
    let odds = distribution(|chance| chance.until(WHY, 4, |roll| roll != 2));
    assert_eq!(fractions(odds), [0, 1, 3].map(|roll| (roll, "1/3".to_string())));
}

#[test]
fn equal_results_share_a_path() {
    let mut runs = 0;
    let odds = distribution(|chance| {
        runs += 1;
        chance.grouped(WHY, 16, |roll| roll / 12)
    });
    assert_eq!(fractions(odds), [(0, "3/4".to_string()), (1, "1/4".to_string())]);
    assert_eq!(runs, 2);
}

#[test]
fn sampling_agrees_with_enumeration() {
    fn rule(chance: &mut impl Chance) -> usize {
        if chance.below(WHY, 100, 30) { chance.weighted(WHY, &[1, 0, 3]) } else { 3 + chance.roll(WHY, 2) as usize }
    }
    let mut counts = [0; 5];
    (0..40_000).for_each(|index| counts[rule(&mut Sampler::for_sample(1, index))] += 1);
    assert_eq!(counts[1], 0);
    for (result, chance) in distribution::<f64, _>(rule) {
        assert!((f64::from(counts[result]) / 40_000.0 - chance).abs() < 0.01, "result {result}");
    }
}

#[test]
fn a_summed_rule_is_one_question_with_the_odds_of_its_paths() {
    /// How many of three draws are multiples of 3.
    struct Hits;

    impl Summed for Hits {
        fn draw<C: Chance>(&self, chance: &mut C) -> u32 {
            (0..3).map(|_| u32::from(chance.one_in(Draw("hit"), 3))).sum()
        }

        fn odds<W: Weight>(&self, paths: &mut Enumerator<W>, report: impl FnMut(u32, W)) {
            paths.each_path(&W::one(), |chance| self.draw(chance), report);
        }
    }

    let mut runs = 0;
    let summed = distribution::<Exact, _>(|chance| {
        runs += 1;
        (chance.summed(&Hits), chance.one_in(Draw("coin"), 2), chance.summed(&Hits))
    });
    let plain = distribution(|chance| (Hits.draw(chance), chance.one_in(Draw("coin"), 2), Hits.draw(chance)));
    assert_eq!((runs, summed), (4 * 2 * 4, plain));
}

/// Three uneven dice, with 2,400 paths.
fn dice(chance: &mut impl Chance) -> usize {
    let first = chance.weighted(WHY, &[900, 90, 9, 1]);
    first + (chance.roll(WHY, 20) + chance.roll(WHY, 30)) as usize
}

#[test]
fn a_grain_bounds_the_paths_and_keeps_the_whole_chance() {
    let (mut paths, mut count, mut sum) = (Enumerator::<Exact>::default(), 0, Exact::zero());
    paths.set_grain(0.01, &Exact::one());
    paths.each_path(&Exact::one(), dice, |_, chance| {
        count += 1;
        sum.add(&chance);
    });
    assert!((100..200).contains(&count), "{count}");
    assert_eq!(sum, Exact::one());
}

#[test]
fn sampling_that_starts_midway_has_no_bias() {
    const RUNS: u32 = 4_000;
    let mut means = [0.0; 52];
    for seed in 0..RUNS {
        let mut paths = Enumerator::<f64>::seeded(seed.into());
        for done in 0.. {
            paths.set_grain(if done < 40 { 0.0 } else { 0.05 }, &1.0);
            let result = dice(&mut paths);
            means[result] += paths.weight(&1.0) / f64::from(RUNS);
            if !paths.next_path() {
                break;
            }
        }
    }
    for (result, chance) in distribution::<f64, _>(dice) {
        let error = (chance * 0.05 / f64::from(RUNS)).sqrt();
        assert!((means[result] - chance).abs() < 4.0 * error, "{result}: {} for {chance}", means[result]);
    }
}

#[test]
fn an_abandoned_rule_leaves_nothing_behind() {
    let (mut paths, mut results) = (Enumerator::<f64>::default(), Vec::new());
    dice(&mut paths);
    paths.abandon();
    paths.each_path(&1.0, |chance| chance.roll(WHY, 2), |result, chance| results.push((result, chance)));
    assert_eq!(results, [(0, 0.5), (1, 0.5)]);
}
