use glam::DVec3;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::{Entry, Place, Tree};
use crate::Bounds;

fn random_entry(random: &mut Pcg64, index: u32, around: DVec3, spread: f64) -> Entry {
    let mut point = |size: f64| DVec3::from_array([0; 3].map(|_| random.random_range(0.0..size)));
    let min = around + point(spread);
    let bounds = Bounds { min, max: min + point(2.0) };
    let (layers, area_per_cost) = (1 << random.random_range(0..4), random.random());
    Entry { bounds, index, generation: index + 7, layers, area_per_cost, flags: 0 }
}

/// Checks every link and sum beneath `index`, and returns its items and depth.
fn check(tree: &Tree, index: u32, truth: &[Option<Entry>]) -> (Vec<Entry>, usize) {
    let (node, mut items, mut depth) = (tree.node(index), vec![], 1);
    assert!(index == Tree::ROOT || node.len >= 2);
    assert!(node.layers[node.lanes().end..].iter().all(|&layers| layers == 0));
    for lane in node.lanes() {
        let (entry, place) = (node.entry(lane), Place::new(index, lane));
        let beneath = if entry.is_node() {
            assert_eq!(tree.node(entry.index).parent, Some(place));
            let (beneath, below) = check(tree, entry.index, truth);
            depth = depth.max(below + 1);
            beneath
        } else {
            assert_eq!(tree.places[entry.index as usize], place);
            assert_eq!(entry.generation, entry.index + 7);
            vec![truth[entry.index as usize].unwrap()]
        };
        for item in &beneath {
            assert!(entry.bounds.contains_box(&item.bounds));
            assert!(entry.layers & item.layers == item.layers);
            assert!(entry.area_per_cost >= item.area_per_cost);
        }
        items.extend(beneath);
    }
    assert_eq!(node.population as usize, items.len());
    (items, depth)
}

#[test]
fn any_edits_keep_every_item_and_sum() {
    for (seed, size) in [(0, 3), (1, 20), (2, 40), (3, 300), (4, 3000)] {
        let mut random = Pcg64::seed_from_u64(seed);
        let home = DVec3::splat([0.0, 1e7, 0.0, 1e15, 1e12][seed as usize]);
        let (mut tree, mut truth) = (Tree::default(), vec![None::<Entry>; size]);
        for step in 0..20_000 {
            let index = random.random_range(0..size);
            let slot = &mut truth[index];
            match (*slot, random.random_range(0..4)) {
                (None, _) => {
                    tree.insert(slot.insert(random_entry(&mut random, index as u32, home, 100.0)))
                }
                (Some(_), 0) => tree.remove(slot.take().unwrap().index),
                (Some(old), 1) => {
                    tree.update(slot.insert(random_entry(&mut random, old.index, home, 100.0)))
                }
                (Some(old), _) => tree.update(slot.insert(random_entry(
                    &mut random,
                    old.index,
                    old.bounds.min - 1.0,
                    2.0,
                ))),
            }
            if step % size == 0 {
                let present = truth.iter().flatten().count();
                assert_eq!(check(&tree, Tree::ROOT, &truth).0.len(), present);
                let mut visited = 0;
                tree.for_each_item(|_| true, |_| visited += 1);
                assert_eq!(visited, present);
            }
        }
    }
}

#[test]
fn the_tree_stays_shallow_when_items_come_in_a_line_or_a_heap() {
    for spacing in [3.0, 0.0] {
        let mut tree = Tree::default();
        let mut random = Pcg64::seed_from_u64(5);
        let first = random_entry(&mut random, 0, DVec3::ZERO, 1.0);
        let truth: Vec<_> = (0..20_000)
            .map(|index| {
                let offset = DVec3::X * spacing * f64::from(index);
                let bounds =
                    Bounds { min: first.bounds.min + offset, max: first.bounds.max + offset };
                Some(Entry { bounds, index, generation: index + 7, ..first })
            })
            .collect();
        truth.iter().flatten().for_each(|entry| tree.insert(entry));
        let depth = check(&tree, Tree::ROOT, &truth).1;
        assert!(depth <= 12, "depth {depth} at spacing {spacing}");
    }
}

#[test]
fn a_batch_keeps_what_was_there() {
    let mut random = Pcg64::seed_from_u64(6);
    let truth: Vec<_> =
        (0..5000).map(|index| Some(random_entry(&mut random, index, DVec3::ZERO, 500.0))).collect();
    let mut tree = Tree::default();
    for batch in [0..5, 5..1000, 1000..1100, 1100..5000] {
        tree.insert_all(truth[batch.clone()].iter().flatten().copied().collect());
        assert_eq!(check(&tree, Tree::ROOT, &truth).0.len(), batch.end);
    }
}
