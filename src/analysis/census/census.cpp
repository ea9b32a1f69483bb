#include "analysis/census/census.hpp"

#include "analysis/verdict/objects.hpp"
#include "engine/tiles/tile_plane.hpp"
#include "formats/library/library.hpp"

#include <algorithm>
#include <map>

namespace calclife {

namespace {

constexpr std::int64_t widest_coded = 256;

bool shape_before(const cell_list& a, const cell_list& b) {
    return std::lexicographical_compare(
        a.begin(), a.end(), b.begin(), b.end(), [](const cell& p, const cell& q) {
            return p.at != q.at ? reads_before(p.at, q.at) : p.value < q.value;
        });
}

/// Empty if the phase is too large.
std::string code_of_phase(const apgcoder& coder, const cell_list& cells) {
    const rect box = bounds_of(cells);
    return std::max(box.width, box.height) > widest_coded ? "" : coder.code_of(cells);
}

/// `number` is the population of a still life, and otherwise the period.
census_row row_for(char kind, std::int64_t number, const std::string& code) {
    const std::string prefix = kind + std::to_string(number);
    return {.apgcode = code.empty() ? "ov_" + prefix : "x" + prefix + "_" + code,
            .period = kind == 's' ? 1 : number};
}

/// Runs an object alone on the plane, to find its period and its code.
census_row describe_object(const rule_spec& rule, const apgcoder& coder, tile_plane& plane,
                           const cell_list& object, const cycle_finder::settled_pattern& settled,
                           const interrupt& stop) {
    plane.assign(object);
    ledger counters{.generation = settled.generation};
    const auto largest = std::max<std::size_t>(10'000, 8 * object.size());
    std::string code = code_of_phase(coder, object);
    bool still = true;
    for (std::int64_t period = 1; period <= settled.period; ++period) {
        if (stop && stop())
            throw error("census_interrupted");
        plane.advance(1, counters, pace::each_generation, {});
        const cell_list phase = plane.live_cells();
        if (phase.empty() || phase.size() > largest)
            break;
        const std::optional<point> shift = shift_between(object, phase);
        still = still && shift == point{};
        if (shift && period % rule.period() == 0)
            return still ? row_for('s', std::ssize(object), code)
                         : row_for(shift == point{} ? 'p' : 'q', period, code);
        if (!code.empty())
            code = std::min(code, code_of_phase(coder, phase), wechsler_before);
    }
    return {.apgcode = "zz_EDGE", .period = settled.period};
}

message name_by_code(const apgcoder& coder, const std::string& code) {
    const library_entry* known = coder.has_square_grid() ? find_by_apgcode(code) : nullptr;
    return known ? known->name.words() : message(code);
}

cycle_finder::settled_pattern settle(const universe_setup& setup, const cell_tree& cells, big generation,
                                     const interrupt& stop) {
    bool stopped = false;
    const std::unique_ptr<cycle_finder> finder = make_cycle_finder(setup, cells, generation);
    finder->settles_within(census_limit, [&] { return stopped = stop && stop(); });
    if (finder->found())
        return finder->settled();
    if (stopped)
        throw error("census_interrupted");
    throw finder->gave_up() ? error("census_too_large") : error("census_unsettled", census_limit);
}

} // namespace

void check_countable(const rule_spec& rule) {
    check_repeats(rule);
    if (rule.births_from_nothing())
        throw error("census_births_from_nothing");
    if (rule.depends_on_parity())
        throw error("census_parity");
}

census_row name_object(const std::shared_ptr<const rule_spec>& rule, const cell_list& cells,
                       std::int64_t period, const interrupt& stop) {
    check_countable(*rule);
    const apgcoder coder(*rule);
    tile_plane plane(rule, {}, {.second_thread = false});
    census_row row = describe_object(*rule, coder, plane, cells, {.period = period}, stop);
    row.name = name_by_code(coder, row.apgcode);
    return row;
}

std::vector<census_row> take_census(const universe_setup& setup, const cell_tree& cells, big generation,
                                    const interrupt& stop) {
    check_countable(*setup.rule);
    return count_objects(setup, apgcoder(*setup.rule), settle(setup, cells, generation, stop), stop);
}

std::vector<census_row> count_objects(const universe_setup& setup, const apgcoder& coder,
                                      const cycle_finder::settled_pattern& settled, const interrupt& stop) {
    const std::optional<std::vector<cell_list>> objects = separate_objects(setup, settled, stop);
    if (!objects)
        throw error("census_interrupted");
    std::map<cell_list, std::int64_t, decltype(&shape_before)> shapes(shape_before);
    for (const cell_list& object : *objects)
        ++shapes[moved(object, point{} - object.front().at)];

    tile_plane plane(setup.rule, {}, {.second_thread = false});
    std::map<std::string, census_row> by_code;
    for (const auto& [shape, count] : shapes) {
        const census_row row = describe_object(*setup.rule, coder, plane, shape, settled, stop);
        by_code.emplace(row.apgcode, row).first->second.count += count;
    }
    std::vector<census_row> rows;
    for (auto& [code, row] : by_code) {
        row.name = name_by_code(coder, code);
        rows.push_back(std::move(row));
    }
    std::stable_sort(rows.begin(), rows.end(),
                     [](const census_row& a, const census_row& b) { return a.count > b.count; });
    return rows;
}

} // namespace calclife
