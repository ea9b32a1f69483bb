// Any input must be refused with an `error`, or give a value that can be used and that writes back.

#include "engine/universe.hpp"
#include "formats/apgcode.hpp"
#include "formats/encoding.hpp"
#include "formats/gzip.hpp"
#include "formats/pattern_reading.hpp"
#include "formats/rule_file.hpp"
#include "formats/rule_table.hpp"
#include "formats/rule_text.hpp"
#include "formats/text.hpp"

#include <cstdlib>

namespace {

using namespace calclife;

void require(bool holds) {
    if (!holds)
        std::abort();
}

void check_pattern(const pattern& read) {
    if (read.cells.population() > 5000)
        return;
    for (const pattern_format format : {pattern_format::macrocell, pattern_format::rle}) {
        const pattern again = read_pattern(write_pattern(read, format, 2));
        const point offset =
            read.positioned ? point{} : read.cells.bounds().corner() - again.cells.bounds().corner();
        require(again.cells.moved(offset).cells() == read.cells.cells() && again.bounds == read.bounds);
    }
    placement(read, {.width = 100, .height = 100});
}

/// A rule must run, keep to its own states and balance its counters.
void check_rule(const rule& law) {
    if (law.radius() > 20)
        return;
    grid cells(9, 7);
    for (int i = 0; i < 63; ++i)
        cells.cells()[i] = law.has_state(i * i / 5 % law.states) ? i * i / 5 % law.states : 0;
    const auto running = make_universe({std::make_shared<rule>(law), {edges::shape::torus}, 9, 7},
                                       cell_tree::from_grid(cells));
    ledger accounts{.placed = total(cells.counts())};
    running->advance(3, accounts, pace::each_generation, {});
    const grid after = running->read(cells.area());
    require(accounts.balance() == total(after.counts()));
    for (const state value : after.cells())
        require(law.has_state(value));
}

void check_rule_text(std::string_view input) {
    const rule law = parse_rule(input);
    if (law.name.size() <= max_rule_text)
        require(parse_rule(law.name) == law);
    check_rule(law);
}

/// Lines of cells between bars, under the usual header.
void check_rule_table(std::string_view input) {
    value_rows rows{{"From", "Neighbourhood", "Counting", "Count", "When", "To"}};
    for (const std::string_view line : text::split(input, '\n')) {
        auto& row = rows.emplace_back();
        for (const std::string_view typed : text::split(line, '|'))
            if (typed.starts_with('='))
                row.emplace_back(std::strtod(std::string(typed.substr(1)).c_str(), nullptr));
            else
                row.emplace_back(std::string(typed));
    }
    check_rule(parse_rule_table(rows, "T"));
}

void check_edges(std::string_view input) {
    const bounded_grid bounds = parse_suffix(input);
    const auto [width, height] = bounds.size_or({1, 1});
    require(parse_edges(edges_text(bounds.border, width, height, language::english), width, height) ==
            bounds.border);
    const auto seen = seen_at(bounds.border, width, height, {-1, height});
    require(!seen || rect{0, 0, width, height}.contains(*seen));
}

const std::map<std::string_view, void (*)(std::string_view)> parsers{
    {"pattern", [](std::string_view input) { check_pattern(read_pattern(input)); }},
    {"rle", [](std::string_view input) { check_pattern(reading::read_rle("x=0,y=0" + to_utf8(input))); }},
    {"macrocell", [](std::string_view input) { check_pattern(reading::read_macrocell(to_utf8(input))); }},
    {"life", [](std::string_view input) { check_pattern(reading::read_life(to_utf8(input))); }},
    {"mcell", [](std::string_view input) { check_pattern(reading::read_mcell(to_utf8(input))); }},
    {"rows", [](std::string_view input) { check_pattern(reading::read_rows(to_utf8(input))); }},
    {"apgcode", [](std::string_view input) { check_pattern({decode_apgcode("xp2_" + std::string(input))}); }},
    {"gzip",
     [](std::string_view input) {
         require(gunzip(gzip(input)) == input);
         gunzip(input, 1 << 20);
     }},
    {"rule_text", check_rule_text},
    {"rule_table", check_rule_table},
    {"rule_file", [](std::string_view input) { check_rule(parse_rule_file(input)); }},
    {"edges", check_edges},
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        parsers.at(CALCLIFE_PARSER)({reinterpret_cast<const char*>(data), size});
    } catch (const error& refusal) {
        require(!refusal.words().id.empty());
    }
    return 0;
}
