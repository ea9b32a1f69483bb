#include "counting_rules.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/hashlife/node_store.hpp"
#include "engine/plane/plane.hpp"
#include "engine/soup.hpp"
#include "engine/tree_builder.hpp"
#include "formats/io/files.hpp"
#include "formats/patterns/pattern.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/golly.hpp"
#include "support/instruction_sets.hpp"
#include "support/known_results.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <thread>

namespace calclife::testing {
namespace {

using method = plane_options::method;
constexpr std::array all_methods{method::tiles, method::hashlife, method::automatic};
constexpr std::string_view glider = "bo$2bo$3o!";

cell_tree from_rle(std::string_view rle, point corner = {}) {
    return cell_tree::from_cells(plain_rle_cells(rle, corner));
}

struct run {
    run(const rule_spec& rule, const cell_tree& seed, const plane_options& options = {}, big generation = 0)
        : cells(make_plane(std::make_shared<rule_spec>(rule), seed, options)), counters{
                                                                                   .generation = generation,
                                                                                   .placed =
                                                                                       seed.population()} {}

    void advance(big generations, const interrupt& stop = {}) {
        cells->advance(generations, counters, pace::may_jump, stop);
    }
    std::vector<cell> live() const { return cells->snapshot().cells(); }
    bool balanced() const { return cells->snapshot().population() == counters.balance(); }

    std::unique_ptr<universe> cells;
    ledger counters;
};

/// The naive stepper, on a board that always has room around the cells.
void advance_naively(const rule_spec& rule, cell_tree& cells, ledger& counters, int generations) {
    universe_setup setup{std::make_shared<rule_spec>(rule)};
    const std::int64_t margin = rule.radius();
    for (int done = 0; done < generations; ++done) {
        const rect box = cells.bounds();
        const rect area{box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
        grid board = cells.read(area);
        setup.origin = area.corner();
        naive_advance(setup, board, counters, 1);
        cells = cell_tree::from_grid(board, area.corner());
    }
}

/// Runs and edits the same random pattern in every way, and compares each with the naive stepper.
void expect_as_naive(const rule_spec& rule, generator& random, int longest_run) {
    const point corner{random.between(-100, 100), random.between(-100, 100)};
    cell_tree expected =
        cell_tree::from_grid(random.cells(random.between(1, 40), random.between(1, 40), rule.states), corner);
    ledger expected_counters{.generation = random.between(0, 7), .placed = expected.population()};
    std::vector<run> runs;
    for (const instruction_set* isa : instruction_sets_to_test())
        for (const method how : {method::tiles, method::hashlife})
            runs.emplace_back(rule, expected, plane_options{.how = how, .isa = isa},
                              expected_counters.generation);
    for (int round = 0; round < 3; ++round) {
        const int generations =
            round == 0 ? random.between(0, longest_run / 2) * 2 + 1 : random.between(1, 4);
        advance_naively(rule, expected, expected_counters, generations);
        std::vector<cell> edits(random.between(0, 12));
        for (cell& one : edits)
            one = {corner + point{random.between(-30, 10), random.between(-3, 3)},
                   static_cast<state>(random.between(0, rule.states - 1))};
        std::vector<cell> all = expected.cells();
        all.insert(all.end(), edits.begin(), edits.end());
        const cell_tree edited = cell_tree::from_cells(all);
        const rect window{corner.x - 35, corner.y - 9, 77, 41};
        for (run& each : runs) {
            SCOPED_TRACE(&each - runs.data());
            each.advance(generations);
            ASSERT_EQ(each.counters, expected_counters);
            ASSERT_EQ(each.cells->read(window), expected.read(window));
            ASSERT_TRUE(each.live() == expected.cells());
            each.counters.placed += each.cells->write(edits);
            ASSERT_TRUE(each.live() == edited.cells());
        }
        expected_counters.placed += edited.population() - expected.population();
        expected = edited;
    }
}

void expect_family_as_naive(int trials, int longest_run, const std::function<rule_spec(generator&)>& draw) {
    check_property(trials, [&](generator& random) {
        // The rule has a generator of its own, so that shrinking cannot make every draw one that is refused.
        generator rules(random.between(0, 1'000'000));
        rule_spec rule = draw(rules);
        while (rule.births_from_nothing())
            rule = draw(rules);
        expect_as_naive(rule, random, longest_run);
    });
}

TEST(plane, conway_is_as_naive) {
    expect_family_as_naive(12, 150, [](generator&) { return conway(); });
}

TEST(plane, rules_that_only_count_are_as_naive) {
    expect_family_as_naive(20, 25, random_counting_rule);
}

TEST(plane, two_state_and_alternating_tables_are_as_naive) {
    expect_family_as_naive(30, 45, [](generator& random) { return random.table_rule(2); });
}

TEST(plane, many_state_tables_are_as_naive) {
    expect_family_as_naive(30, 37,
                           [](generator& random) { return random.table_rule(random.chance(75) ? 4 : 256); });
}

TEST(plane, tables_with_chances_are_as_naive) {
    expect_family_as_naive(20, 21,
                           [](generator& random) { return random.chance_rule(random.between(2, 5)); });
}

TEST(plane, neighbour_maps_are_as_naive) {
    expect_family_as_naive(12, 37, [](generator& random) { return random.map_rule(random.between(2, 3)); });
}

TEST(plane, larger_than_life_is_as_naive) {
    expect_family_as_naive(12, 9, [](generator& random) { return random.wide_rule(random.between(2, 4)); });
}

TEST(plane, a_sparse_pattern_of_the_widest_range_on_bits_is_as_naive) {
    for (const char* text : {"R16,C2,S0-2,B1,N+", "R17,C2,S0-2,B1,N+"}) {
        const rule_spec rule = parse_rule(text);
        // The cells are in two corners of one tile.
        const cell_tree seed = cell_tree::from_cells(std::vector<cell>{{{0, 0}, 1}, {{63, 63}, 1}});
        cell_tree expected = seed;
        ledger counters{.placed = 2};
        advance_naively(rule, expected, counters, 1);
        for (const instruction_set* isa : instruction_sets_to_test()) {
            run tiles(rule, seed, {.isa = isa});
            tiles.advance(1);
            EXPECT_EQ(tiles.counters, counters) << text << ' ' << isa->name;
            EXPECT_TRUE(tiles.live() == expected.cells()) << text << ' ' << isa->name;
        }
    }
}

// These runs are long enough for parts of tiles to fall asleep and be woken, which is too long for the naive
// stepper. It judges the bounded universe, in which nothing sleeps.
TEST(plane, wide_rules_sleep_and_wake_without_differing_from_a_bounded_universe) {
    constexpr int generations = 40;
    constexpr int side = 150;
    for (const char* text :
         {"Bosco", "R7,C0,M1,S65..114,B65..95,NM", "R8,C0,M1,S145..289,B145..289,NM",
          "R4,C0,M1,S12..21,B12..16,NN", "R6,C0,M1,S41..75,B41..58,NC", "R2,C3,M0,S6..11,B8..10,NM"}) {
        const rule_spec rule = parse_rule(text);
        const int margin = rule.radius() * generations;
        const cell_tree seed = cell_tree::from_grid(make_soup(side, side, 0.5, 1), {margin, margin});
        const auto bounded = make_universe(
            {std::make_shared<rule_spec>(rule), {}, side + 2 * margin, side + 2 * margin}, seed);
        ledger counters{.placed = seed.population()};
        bounded->advance(generations, counters, pace::each_generation, {});
        counters.touched_border.reset();
        const std::vector<cell> expected = bounded->snapshot().cells();
        ASSERT_FALSE(expected.empty()) << text;
        for (const instruction_set* isa : instruction_sets_to_test()) {
            run tiles(rule, seed, {.isa = isa});
            tiles.advance(generations);
            EXPECT_EQ(tiles.counters, counters) << text << ' ' << isa->name;
            EXPECT_TRUE(tiles.live() == expected) << text << ' ' << isa->name;
        }
    }
}

TEST(plane, a_radius_wider_than_a_usual_tile_is_as_naive) {
    const rule_spec rule = parse_rule("R65,C0,M1,S2..3,B3..3,NN");
    cell_tree expected = from_rle("o9bo5bo!");
    ledger counters{.placed = 3};
    run tiles(rule, expected);
    tiles.advance(1);
    advance_naively(rule, expected, counters, 1);
    EXPECT_EQ(tiles.counters, counters);
    EXPECT_TRUE(tiles.live() == expected.cells());
}

TEST(plane, known_runs) {
    for (const plane_run& known : plane_runs())
        for (const method how : all_methods) {
            if (how == method::tiles && known.generations > 10'000)
                continue;
            run life(conway(), from_rle(known.rle), {.how = how});
            life.advance(known.generations);
            EXPECT_EQ(to_string(life.cells->snapshot().population()), to_string(known.population));
            EXPECT_EQ(to_string(life.counters.births), to_string(known.births));
            EXPECT_EQ(to_string(life.counters.deaths), to_string(known.deaths));
        }
}

TEST(plane, methuselahs_end_with_their_known_populations) {
    for (const methuselah& known : methuselahs())
        for (const method how : all_methods) {
            run life(conway(), from_rle(known.rle), {.how = how});
            life.advance(known.lifespan);
            EXPECT_TRUE(life.counters.balance() == known.population && life.balanced()) << known.name;
        }
}

TEST(plane, growth_from_one_cell_follows_the_known_series) {
    for (const auto& [name, populations] : populations_from_one_cell())
        for (const method how : all_methods)
            for (std::size_t generation = 1; generation < populations.size(); generation += 5) {
                run growth(parse_rule(name), from_rle("o!"), {.how = how});
                growth.advance(generation);
                EXPECT_TRUE(growth.counters.balance() == populations[generation])
                    << name << ' ' << generation;
            }
}

TEST(plane, long_runs_agree_when_interrupted_edited_and_short_of_memory) {
    for (const char* name : {"Life", "B36/S23", "Revisited", "AlienSnow3", "B2/S345/C4"}) {
        SCOPED_TRACE(name);
        const rule_spec rule = parse_rule(name);
        const cell_tree seed = cell_tree::from_grid(make_soup(90, 70, 0.4, 5));
        const int generations = rule.states == 2 && rule.period() == 1 ? 3001 : 151;
        run plain(rule, seed, {.how = method::tiles});
        const std::vector<cell> edit = plain_rle_cells("b2o$2o$bo!", {20, 30});
        plain.advance(generations);
        plain.counters.placed += plain.cells->write(edit);
        plain.advance(77);
        for (const method how : all_methods) {
            run hard(rule, seed, {.memory_cap = megabyte, .how = how});
            while (hard.counters.generation < generations)
                hard.advance(generations - hard.counters.generation, [&] {
                    EXPECT_TRUE(hard.balanced());
                    return true;
                });
            hard.counters.placed += hard.cells->write(edit);
            hard.advance(77);
            EXPECT_EQ(hard.counters, plain.counters);
            EXPECT_TRUE(hard.live() == plain.live());
        }
    }
}

TEST(plane, a_generation_interrupted_halfway_can_be_edited_and_shared_between_threads) {
    const rule_spec rule = parse_rule("B36/S23");
    const cell_tree seed = cell_tree::from_grid(make_soup(1500, 1500, 0.3, 1));
    run alone(rule, seed, {.second_thread = false, .how = method::tiles});
    run shared(rule, seed, {.how = method::tiles});
    const std::thread::id caller = std::this_thread::get_id();
    for (int round = 0; round < 4; ++round) {
        shared.advance(1000, [&] { return std::this_thread::get_id() == caller; });
        alone.advance(shared.counters.generation - alone.counters.generation);
        for (run* each : {&alone, &shared})
            each->counters.placed += each->cells->write(plain_rle_cells("3o$3o!", {63 * round, 63}));
    }
    EXPECT_TRUE(shared.counters.generation > 0 && shared.counters.generation < 1000);
    EXPECT_EQ(shared.counters, alone.counters);
    EXPECT_EQ(shared.cells->read({-99, -99, 1700, 1700}), alone.cells->read({-99, -99, 1700, 1700}));

    // So many tiles that one generation spans several looks at the interrupt.
    const rule_spec ageing = parse_rule("R2,C4,S3-5,B4");
    run whole(ageing, seed, {.how = method::tiles});
    run halted(ageing, seed, {.how = method::tiles});
    halted.advance(1, [] { return true; });
    ASSERT_TRUE(halted.counters.generation == 0);
    for (run* each : {&whole, &halted}) {
        each->counters.placed += each->cells->write(plain_rle_cells("9o$9o!", {28, 31}));
        each->advance(3);
    }
    EXPECT_EQ(halted.counters, whole.counters);
    EXPECT_EQ(halted.cells->read({-9, -9, 200, 200}), whole.cells->read({-9, -9, 200, 200}));
}

TEST(plane, a_huge_tree_runs_without_being_expanded) {
    const cell_tree field = field_of_blinkers(50);
    const auto cells =
        make_universe({std::make_shared<rule_spec>(conway()), {edge_spec::shape::infinite}}, field);
    ledger counters{.placed = field.population()};
    cells->advance(5, counters, pace::each_generation, {});
    const big blinkers = big{1} << 94;
    EXPECT_EQ(counters, (ledger{5, 3 * blinkers, 10 * blinkers, 10 * blinkers, 2 * blinkers, 2 * blinkers}));
    EXPECT_EQ(cells->read({(1LL << 49) + 2, 2, 3, 3}), picture(".o./.o./.o."));
    EXPECT_EQ(cells->write(plain_rle_cells("2o!", {2, 2})), 1);
}

TEST(plane, refuses_an_overflow_at_the_last_generation_that_can_be_counted) {
    run field(conway(), field_of_blinkers(50));
    EXPECT_EQ(refusal_of([&] { field.advance(big{1} << 40); }), "counter_overflow");
    EXPECT_EQ(to_string(field.counters.generation), to_string((big{1} << 32) - 1));
    EXPECT_TRUE(field.balanced());
}

TEST(plane, a_blinker_goes_on_for_ever_but_a_glider_meets_the_end_of_the_coordinates) {
    run blinker(conway(), from_rle("3o!"));
    blinker.advance((big{1} << 120) + 1);
    EXPECT_EQ(to_string(blinker.counters.births), to_string((big{1} << 121) + 2));
    EXPECT_TRUE(blinker.live() == plain_rle_cells("o$o$o!", {1, -1}));

    run traveller(conway(), from_rle(glider));
    EXPECT_EQ(refusal_of([&] { traveller.advance(big{1} << 70); }), "plane_out_of_reach");
    EXPECT_EQ(traveller.cells->snapshot().bounds().bottom(), plane_reach);
    EXPECT_TRUE(traveller.balanced());
    EXPECT_EQ(refusal_of([&] {
                  traveller.cells->write(plain_rle_cells("o!", {plane_reach, 0}));
              }),
              "plane_out_of_reach");
}

TEST(plane, running_out_of_memory_keeps_the_last_good_generation) {
    const rule_spec seeds = parse_rule("B2/S");
    const cell_tree seed = cell_tree::from_grid(make_soup(20, 20, 0.3, 2));
    for (const method how : all_methods) {
        run starved(seeds, seed, {.memory_cap = 100'000, .how = how});
        EXPECT_EQ(refusal_of([&] { starved.advance(100'000); }), "plane_out_of_memory");
        run fed(seeds, seed, {.how = method::tiles});
        fed.advance(starved.counters.generation);
        EXPECT_TRUE(starved.counters.generation > 20);
        EXPECT_EQ(starved.counters, fed.counters);
        EXPECT_TRUE(starved.live() == fed.live());
    }
    EXPECT_EQ(refusal_of([] { run(parse_rule("R2,C0,M1,S2..3,B3..3,NM"), field_of_blinkers(50)); }),
              "plane_out_of_memory");
}

TEST(node_store, keeps_every_node_while_a_second_thread_gets_memory_ready) {
    using id = node_store::id;
    constexpr id count = 700'000;
    struct interrupted {};
    node_store store(100 * megabyte, true);
    int pauses = 0;
    store.pause = [&] {
        if (++pauses % 3 == 0)
            throw interrupted{};
    };
    // Each node is made of the one before it, so that a collection keeps them all.
    const auto find_next = [&](id last) { return store.find({last, 0, 0, last}, last); };
    id last = store.find(node_store::leaf{1});
    while (last < count)
        try {
            last = find_next(last);
            if (last % 250'000 == 0)
                last = store.collect(last);
        } catch (const interrupted&) {
            continue;
        }
    id found = 1;
    while (found < count && find_next(found) == found + 1 && store[found + 1].result == node_store::unknown)
        ++found;
    EXPECT_EQ(found, count);
    EXPECT_GT(pauses, 3);
}

TEST(plane, an_interrupt_may_throw_its_own_refusal) {
    for (const method how : all_methods) {
        run soup(conway(), cell_tree::from_grid(make_soup(300, 300, 0.4, 3)), {.how = how});
        int asked = 0;
        const auto impatient = [&] { return ++asked == 3 ? throw error("bad_density") : false; };
        EXPECT_EQ(refusal_of([&] { soup.advance(1 << 20, impatient); }), "bad_density");
        EXPECT_TRUE(asked == 3 && soup.balanced());
    }
}

TEST(plane, the_large_patterns_of_golly_match_it_after_100000_generations) {
    for (const std::string file :
         {"Life/Miscellaneous/twinprimes.rle", "Life/Signal-Circuitry/Turing-Machine-3-state.rle",
          "WireWorld/primes.mc", "HashLife/metapixel-galaxy.mc.gz"}) {
        const pattern source = read_pattern(read_whole_file(golly_path("Patterns/" + file)));
        const rule_spec rule = parse_rule(source.rule_text.value_or(""),
                                          [](std::string_view name) { return find_rule_file(name, {}); });
        run large(rule, source.cells);
        large.advance(100'000);
        const big expected = golly_population(rule.states == 2 ? "HashLife" : "RuleLoader",
                                              golly_path("Patterns/" + file), 100'000);
        EXPECT_EQ(to_string(large.counters.balance()), to_string(expected)) << file;
        EXPECT_TRUE(large.balanced()) << file;
    }
}

TEST(plane, a_glider_leaves_no_tiles_behind) {
    run traveller(conway(), from_rle(glider), {.memory_cap = 100'000, .how = method::tiles});
    traveller.advance(100'000);
    EXPECT_TRUE(traveller.live() == plain_rle_cells(glider, {25'000, 25'000}));
}

TEST(plane, refuses_births_from_nothing) {
    const universe_setup setup{std::make_shared<rule_spec>(parse_rule("B03/S23")),
                               {edge_spec::shape::infinite}};
    EXPECT_EQ(refusal_of([&] { make_universe(setup, {}); }), "plane_births_from_nothing");
}

} // namespace
} // namespace calclife::testing
