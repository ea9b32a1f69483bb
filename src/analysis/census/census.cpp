#include "analysis/census/census.hpp"

#include "analysis/verdict/objects.hpp"
#include "engine/tiles/tile_plane.hpp"
#include "formats/library/library.hpp"
#include "formats/patterns/apgcode.hpp"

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
std::string code_of_phase(const cell_list& cells) {
    const rect box = bounds_of(cells);
    if (std::max(box.width, box.height) > widest_coded)
        return {};
    grid phase(box.width, box.height);
    for (const cell& one : cells)
        phase[one.at - box.corner()] = 1;
    return canonical_wechsler(phase);
}

/// `number` is the population of a still life, and otherwise the period.
census_row row_for(char kind, std::int64_t number, const std::string& code) {
    const std::string prefix = kind + std::to_string(number);
    return {.apgcode = code.empty() ? "ov_" + prefix : "x" + prefix + "_" + code,
            .period = kind == 's' ? 1 : number};
}

/// Runs objects alone on the plane, to find their periods and codes.
class namer {
public:
    namer(const std::shared_ptr<const rule_spec>& rule, const cycle_finder::settled_pattern& settled,
          const interrupt& stop)
        : rule_(*rule), settled_(settled), stop_(stop), plane_(rule, {}, {.second_thread = false}) {}

    census_row describe(const cell_list& object) {
        plane_.assign(object);
        ledger counters{.generation = settled_.generation};
        const auto largest = std::max<std::size_t>(10'000, 8 * object.size());
        std::string code = code_of_phase(object);
        bool still = true;
        for (std::int64_t period = 1; period <= settled_.period; ++period) {
            if (stop_ && stop_())
                throw error("census_interrupted");
            plane_.advance(1, counters, pace::each_generation, {});
            const cell_list phase = plane_.live_cells();
            if (phase.empty() || phase.size() > largest)
                break;
            const std::optional<point> shift = shift_between(object, phase);
            still = still && shift == point{};
            if (shift && period % rule_.period() == 0)
                return still ? row_for('s', std::ssize(object), code)
                             : row_for(shift == point{} ? 'p' : 'q', period, code);
            if (!code.empty())
                code = std::min(code, code_of_phase(phase), wechsler_before);
        }
        return {.apgcode = "zz_EDGE", .period = settled_.period};
    }

private:
    const rule_spec& rule_;
    const cycle_finder::settled_pattern& settled_;
    const interrupt& stop_;
    tile_plane plane_;
};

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

std::vector<census_row> take_census(const universe_setup& setup, const cell_tree& cells, big generation,
                                    const interrupt& stop) {
    if (setup.rule->births_from_nothing())
        throw error("census_births_from_nothing");
    const cycle_finder::settled_pattern settled = settle(setup, cells, generation, stop);
    const std::optional<std::vector<cell_list>> objects = separate_objects(setup, settled, stop);
    if (!objects)
        throw error("census_interrupted");
    std::map<cell_list, std::int64_t, decltype(&shape_before)> shapes(shape_before);
    for (const cell_list& object : *objects)
        ++shapes[moved(object, point{} - object.front().at)];

    namer names(setup.rule, settled, stop);
    std::map<std::string, census_row> by_code;
    for (const auto& [shape, count] : shapes) {
        const census_row row = names.describe(shape);
        by_code.emplace(row.apgcode, row).first->second.count += count;
    }
    std::vector<census_row> rows;
    for (auto& [code, row] : by_code) {
        const library_entry* known = find_by_apgcode(code);
        row.name = known ? known->name.words() : message(code);
        rows.push_back(std::move(row));
    }
    std::stable_sort(rows.begin(), rows.end(),
                     [](const census_row& a, const census_row& b) { return a.count > b.count; });
    return rows;
}

} // namespace calclife
