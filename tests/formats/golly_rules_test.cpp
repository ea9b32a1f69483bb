// Every family of rules and every kind of edges, against bgolly.

#include "engine/factory/make_universe.hpp"
#include "formats/rules/edges_text.hpp"
#include "formats/rules/palette.hpp"
#include "formats/rules/presets.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/golly.hpp"
#include "support/known_results.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"
#include "support/system.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace calclife::testing {
namespace {

/// Runs on a bounded grid, and checks the counters against the naive stepper on the way.
grid run(const rule_spec& rule, const std::string& suffix, const grid& seed, std::int64_t generations) {
    const universe_setup setup{std::make_shared<rule_spec>(rule), parse_suffix(suffix).edges, seed.width(),
                               seed.height()};
    const auto cells = make_universe(setup, cell_tree::from_grid(seed));
    ledger counters = ledger_of(seed);
    ledger judged = counters;
    grid expected = seed;
    cells->advance(1, counters, pace::each_generation, {});
    naive_advance(setup, expected, judged, 1);
    judged.touched_border = counters.touched_border;
    EXPECT_EQ(counters, judged) << rule.name;
    cells->advance(generations - 1, counters, pace::each_generation, {});
    EXPECT_EQ(counters.balance(), cells->snapshot().population()) << rule.name;
    return cropped(cells->read(setup.area()));
}

void compare(const std::string& algorithm, const std::string& typed, const std::string& suffix,
             int generations, int percent = 40) {
    const rule_spec rule = parse_rule(typed);
    const bounded_grid bounds = parse_suffix(suffix);
    const grid seed = generator(7).cells(bounds.width, bounds.height, rule.states, percent);
    const grid ours = run(rule, suffix, seed, generations);
    EXPECT_FALSE(ours.area().empty()) << typed << " died out, which proves nothing";
    const bool preset = find_preset(typed).has_value();
    EXPECT_EQ(ours,
              golly_cells(algorithm, seed, (preset ? golly_name(rule) : typed) + ":" + suffix, generations))
        << typed << ":" << suffix;
    if (!preset && algorithm != "Larger than Life") {
        EXPECT_EQ(ours, golly_cells(algorithm, seed, golly_name(rule) + ":" + suffix, generations)) << typed;
    }
}

std::string random_map(int characters) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    generator random(characters);
    std::string map = "MAPR";
    for (int i = 2; i < characters; ++i)
        map += digits[random.between(0, 63)];
    return map + "g";
}

TEST(against_golly, two_state_rule_strings) {
    for (const std::string& typed : std::vector<std::string>{
             "Life", "HighLife", "Day & Night", "Seeds", "Ulam", "23/36", "B13/S012V", "B245/S3H", "B2-a/S12",
             "B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8", random_map(86), random_map(6)})
        compare("QuickLife", typed, "T70,33", 100);
    for (const char* typed : {"W30", "W110", "W22"})
        compare("QuickLife", typed, "P70,60", 6, 1);
}

TEST(against_golly, each_of_hensels_letters) {
    for (const char letter : std::string_view("aceijknqrtwyz")) {
        std::string conditions;
        for (char count = '1'; count <= '7'; ++count)
            if (refusal_of([&] { parse_rule(std::string{'B', count, letter}); }).empty())
                conditions += {count, letter};
        compare("QuickLife", ("B" + conditions).append("/S").append(conditions), "T64,64", 1, 50);
    }
}

// Hexagonal MAP rules are judged here: QuickLife 3.3 swaps two of their neighbours, against its own manual.
TEST(against_golly, generations) {
    for (const std::string& typed : std::vector<std::string>{
             "Brian's Brain", "Star Wars", "Fireworks", "12/13/5V", "123/12/4H", random_map(22) + "/3",
             "2a34/2-i3/4", "012345/1/256", random_map(86) + "/5"})
        compare("Generations", typed, "T70,33", 60, typed.ends_with("256") ? 80 : 40);
}

TEST(against_golly, larger_than_life) {
    for (const char* suffix : {"T90,70", "P90,70"}) {
        for (const char* typed : {"Bosco", "5,34,45,34,58"})
            compare("Larger than Life", typed, suffix, 30, 44);
        for (const char* typed : {"Majority", "R1,C0,M1,S1..1,B1..1,NN", "R3,C0,M0,S6..12,B7..10,NN",
                                  "R6,C0,M1,S41..75,B41..58,NC"})
            compare("Larger than Life", typed, suffix, 30, 53);
        compare("Larger than Life", "R2,C5,M1,S4..9,B4..6,NM", suffix, 30);
    }
}

TEST(against_golly, ranges_whose_counts_pass_one_and_two_bytes) {
    compare("Larger than Life", "R10,C0,M1,S123..212,B123..170,NM", "T90,70", 20);
    compare("Larger than Life", "R12,C0,M0,S130..260,B140..200,NC", "P90,70", 5);
    const rule_spec rule = parse_rule("R130,C0,M1,S65400..68121,B0..65390,NM");
    const grid seed = generator(5).cells(270, 265, 2, 96);
    const auto cells = make_universe({std::make_shared<rule_spec>(rule), {edge_spec::shape::torus}, 270, 265},
                                     cell_tree::from_grid(seed));
    ledger counters;
    cells->advance(2, counters, pace::each_generation, {});
    EXPECT_EQ(cropped(cells->read(seed.area())),
              golly_cells("Larger than Life", seed, rule.name + ":T270,265", 2));
}

TEST(against_golly, presets_that_golly_has_as_rule_files) {
    for (const int percent : {10, 30, 70})
        for (const int generations : {1, 30}) {
            compare("RuleLoader", "WireWorld", "T70,33", generations, percent);
            compare("RuleLoader", "LifeHistory", "T70,33", generations, percent);
        }
}

TEST(against_golly, bounded_grids) {
    for (const char* suffix : {"P31,20", "T31,20", "T30+7,21", "T31-4,20", "T30,21+5", "T31,20-2",
                               "T30+37,20", "K30*,21", "K31*,20", "K31,20*", "K30*+1,21", "K30*+3,21",
                               "K31*+1,20", "K31,20*+1", "K31,20*-1", "C30,21", "C31,20", "S30", "S31"}) {
        compare("QuickLife", "B1357/S02468", suffix, 25);
        compare("Generations", "Star Wars", suffix, 25);
    }
}

TEST(against_golly, every_installed_rule_file) {
    int tried = 0;
    for (const auto& file : golly_files("Rules")) {
        if (file.extension() != ".rule")
            continue;
        const rule_spec rule = parse_rule_file(read_file(file));
        ++tried;
        const grid seed = generator(tried).cells(40, 30, std::min(rule.states, tried % 2 == 0 ? 256 : 9), 50);
        EXPECT_EQ(run(rule, "T40,30", seed, 8),
                  golly_cells("RuleLoader", seed, file.stem().string() + ":T40,30", 8))
            << file;
    }
    EXPECT_GE(tried, 50);
}

TEST(against_golly, every_neighbourhood_and_symmetry_of_tables) {
    struct family {
        std::string name;
        int neighbours;
        std::vector<std::string> symmetries;
    };
    generator random(11);
    for (const family& one : std::vector<family>{
             {"vonNeumann", 4, {"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"}},
             {"Moore",
              8,
              {"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal",
               "permute"}},
             {"hexagonal", 6, {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"}},
             {"oneDimensional", 2, {"none", "reflect", "permute"}}})
        for (const std::string& symmetry : one.symmetries) {
            std::string text = "@RULE Trial\n@TABLE\nn_states:3\nneighborhood:" + one.name +
                               "\nsymmetries:" + symmetry +
                               "\nvar b={2,1}\nvar a={0,b}\nvar c={a}\nvar d={0,2}\n";
            for (int line = 0; line < 12; ++line) {
                text += "b";
                for (int i = 0; i < one.neighbours; ++i)
                    text += {',', "0012aacd"[random.between(0, 7)]};
                text += {',', text.ends_with('a') ? 'a' : "012b"[random.between(0, 3)], '\n'};
            }
            const scratch_folder folder;
            const grid seed = random.cells(60, 50, 3, 55);
            write_file(folder / "Trial.rule", text);
            write_file(folder / "in.rle", golly_rle(seed, "Trial:T60,50"));
            const grid ours = run(parse_rule_file(text), "T60,50", seed, 3);
            EXPECT_NE(ours, seed);
            EXPECT_EQ(ours, golly_cells("RuleLoader", folder / "in.rle", 3)) << text;
        }
}

TEST(rule_file, golly_s_langtons_loop_reproduces) {
    const grid loop = golly_cells("RuleLoader", golly_path("Patterns/Loops/Langtons-Loops.rle"), 0);
    const rule_spec rule = parse_rule("Langtons-Loops", [](auto name) { return find_rule_file(name, {}); });
    const auto cells =
        make_universe({std::make_shared<rule_spec>(rule), {}, 60, 60}, cell_tree::from_grid(loop, {20, 20}));
    ledger counters = ledger_of(loop);
    cells->advance(151, counters, pace::each_generation, {});
    EXPECT_EQ(cells->read(loop.area().moved({31, 20})), loop);
}

void set_rule_path(const std::array<std::string, 2>& folders) {
#ifdef _WIN32
    _putenv_s("CALCLIFE_RULE_PATH", (folders[0] + ';' + folders[1]).c_str());
#else
    setenv("CALCLIFE_RULE_PATH", (folders[0] + ':' + folders[1]).c_str(), 1);
#endif
}

TEST(rule_file, is_found_only_inside_its_folders) {
    const scratch_folder folder;
    std::filesystem::create_directory(folder / "inner");
    write_file(folder / "Codd.rule", "beside");
    write_file(folder / "inner/Codd.rule", "listed");
    EXPECT_TRUE(find_rule_file("Codd", {}).value_or("").starts_with("@RULE Codd"));
    set_rule_path({"missing", (folder / "inner").string()});
    EXPECT_EQ(find_rule_file("Codd", {}), "listed");
    EXPECT_EQ(find_rule_file("Codd", {folder.path()}), "beside");
    EXPECT_EQ(find_rule_file("../Codd", {folder / "inner"}), std::nullopt);
    EXPECT_EQ(find_rule_file((folder / "Codd").string(), {folder / "inner"}), std::nullopt);
    set_rule_path({});
}

TEST(rule_file, faults_name_their_line_and_cause) {
    const std::string head = "@RULE T\n@TABLE\nn_states:200\nneighborhood:Moore\nsymmetries:permute\n";
    std::string too_many = head;
    for (int line = 0; line < 7; ++line)
        too_many += "0,1,2,3,4,5,6,7,8,1\n";
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"hello", "not_a_rule_file"},
             {"@RULE T\n@TABLE\n", "rule_file_incomplete"},
             {"@RULE T\n@TABLE\nn_states:257\n", "rule_file_number"},
             {"@RULE T\n@TABLE\nneighborhood:Margolus\n", "rule_unsupported_neighbourhood"},
             {head + "symmetries:rotate3\n", "rule_file_symmetry"},
             {head + "0,1,2\n", "rule_file_field_count"},
             {head + "0,q,0,0,0,0,0,0,0,1\n", "rule_file_variable"},
             {head + "var a={1,2}\n0,0,0,0,0,0,0,0,0,a\n", "rule_file_outcome"},
             {too_many, "rule_file_too_large"},
             {"@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n1 0 1\n2 0 1\n",
              "rule_file_number"},
             {"@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=1\n1 0 1\n", "rule_file_incomplete"}})
        try {
            parse_rule_file(text);
            ADD_FAILURE() << text;
        } catch (const error& refusal) {
            const message& words = refusal.words();
            EXPECT_EQ(words.id == "rule_file_line" ? words.arguments[1].id : words.id, cause);
        }
}

TEST(rule_file, colours_win_over_the_palette) {
    const rule_spec rule = parse_rule_file("@RULE T\r\n@COLORS\r\n0 0 0 200 100 0\r\n3 1 2 3 # own\r\n"
                                           "@TABLE\r\nn_states:4\r\nneighborhood:Moore\r\n");
    EXPECT_EQ(state_colour(rule, 0), 0x303030U);
    EXPECT_EQ(state_colour(rule, 2), 0x643200U);
    EXPECT_EQ(state_colour(rule, 3), 0x010203U);
}

} // namespace
} // namespace calclife::testing
