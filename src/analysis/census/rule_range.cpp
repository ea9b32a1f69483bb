#include "analysis/census/rule_range.hpp"

#include "core/hash.hpp"
#include "engine/editing/tree_edits.hpp"
#include "engine/tiles/tile_plane.hpp"
#include "formats/families/life_like.hpp"

#include <unordered_map>

namespace calclife {

namespace {

/// `alike` gives the blocks that the rules of some family cannot tell apart.
std::optional<rule_range> range_within(const std::bitset<512>& seen, const neighbour_map& rule,
                                       const std::function<std::bitset<512>(unsigned)>& alike) {
    std::bitset<512> needed;
    std::bitset<512> forbidden;
    for (unsigned index = 0; index < 512; ++index)
        if (seen[index])
            (rule.alive[index] ? needed : forbidden) |= alike(index);
    if ((needed & forbidden).any())
        return std::nullopt;
    return rule_range{spell({needed}, spelling::canonical), spell({~forbidden}, spelling::canonical)};
}

} // namespace

std::bitset<512> turned_blocks(unsigned index) {
    std::bitset<512> found;
    for (int way = 0; way < 8; ++way) {
        unsigned turned = 0;
        for (int place = 0; place < 9; ++place) {
            const point to = reflection{way % 2 != 0, way / 2 % 2 != 0, way >= 4}(offset_of(place));
            turned |= (index >> place & 1U) << (block_centre + 3 * to.y + to.x);
        }
        found.set(turned);
    }
    return found;
}

std::bitset<512> blocks_of_same_count(unsigned index, neighbourhood around) {
    std::bitset<512> found;
    for (unsigned other = 0; other < 512; ++other)
        found[other] = ((other ^ index) >> block_centre & 1U) == 0 &&
                       std::popcount(other & places_of(around)) == std::popcount(index & places_of(around));
    return found;
}

rule_ranges rule_ranges_of(const std::shared_ptr<const rule_spec>& rule, const cell_tree& cells,
                           std::int64_t generations, const interrupt& stop) {
    if (rule->states != 2 || rule->radius() > 1 || rule->period() > 1 || !rule->is_uniform() || rule->literal)
        return {};
    big work_left = 20'000'000;
    tile_plane plane(rule, cells, {.second_thread = false});
    // The empty block is all around.
    std::bitset<512> seen(1);
    std::unordered_map<point, unsigned, point_hash> blocks;
    for (ledger counters{.placed = cells.population()}; counters.generation < generations;) {
        if (work_left -= counters.balance(); work_left < 0 || (stop && stop()))
            return {};
        blocks.clear();
        for (const cell& one : plane.live_cells())
            for (int place = 0; place < 9; ++place)
                blocks[one.at - offset_of(place)] |= 1U << place;
        for (const auto& [at, index] : blocks)
            seen.set(index);
        plane.advance(1, counters, pace::each_generation, {});
    }
    const neighbour_map map = map_of(rule->at(0), 2);
    return {range_within(seen, map,
                         [](unsigned index) { return blocks_of_same_count(index, neighbourhood::moore); }),
            range_within(seen, map, turned_blocks)};
}

} // namespace calclife
