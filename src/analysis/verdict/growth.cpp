// No method can tell of every pattern whether it grows for ever, and a methuselah also grows, for thousands
// of generations. So a rising population is not enough. There must be one of three signs that a methuselah
// does not show:
//
// - Steady: guns, puffers and switch engines gain the same number of cells in every period.
// - Replicating: the population reaches higher and higher peaks, and much of it is far away and still
//   changing. What a methuselah has far away is spaceships, and a little ash.
// - Exploding: it fills an area, so it has about four times the cells in twice the time. That alone is not
//   enough, since a crystal does the same until its faces are smooth, and a slow fire can burn a wide area
//   and still go out. So it must also be fast, and boil throughout. Anything else is followed until it is too
//   large, and counts as growing only if it is then still advancing on every side.
//
// Each sign must outlast whatever could end it. A gun may be aimed at something far away, and a table may
// count its way through all its states or phases, so the wait grows with the pattern's first size and with
// the rule. A glider may overtake a puffer, so the first two signs look at the last seven eighths of the
// time.

#include "analysis/verdict/growth.hpp"

#include "analysis/verdict/population_period.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace calclife {

namespace {

using population_history = growth_judge::history;

std::int64_t time_of(population_history populations) {
    return population_period::stride * (std::ssize(populations) - 1);
}

/// Doubling 0 is the latest half of the time, doubling 1 is the quarter before that, and so on.
population_history doubling(population_history populations, int back) {
    return populations.first(populations.size() >> back).subspan(populations.size() >> (back + 1));
}

std::int64_t peak_of(population_history populations) {
    std::uint32_t peak = 0;
    for (const std::uint32_t one : populations)
        peak = std::max(peak, one);
    return peak;
}

/// Whether each of the last two doublings of the time has raised the peak to so many percent.
bool peaks_rise(population_history populations, int percent) {
    const auto peak = [&](int back) { return peak_of(doubling(populations, back)); };
    return 100 * peak(0) >= percent * peak(1) && 100 * peak(1) >= percent * peak(2);
}

bool grows_steadily(population_history populations) {
    constexpr std::size_t least_repetitions = 8;
    const population_history recent = populations.subspan(populations.size() / 8);
    const auto gain = [&](std::size_t at) { return recent[at + 1] - recent[at]; };
    // As in the search of Knuth, Morris and Pratt: how many of the gains up to each one equal the first
    // gains.
    std::vector<std::size_t> overlaps(recent.size() - 1);
    for (std::size_t at = 1, length = 0; at < overlaps.size(); ++at) {
        while (length > 0 && gain(at) != gain(length))
            length = overlaps[length - 1];
        overlaps[at] = length += static_cast<std::size_t>(gain(at) == gain(length));
    }
    const std::size_t period = overlaps.size() - overlaps.back();
    return least_repetitions * period <= overlaps.size() && recent[period] > recent[0];
}

/// Whether the cells, alone on the plane, are neither a still life, an oscillator nor a spaceship.
bool is_restless(const cell_list& cells, pattern_stepper& spare) {
    constexpr std::int64_t longest_period = 256;
    spare.assign(cells);
    for (std::int64_t time = 1; time <= longest_period; ++time) {
        spare.reach(time, {});
        const std::int64_t alive = spare.population();
        if (alive > 8 * std::ssize(cells) + 50)
            return true;
        // What dies alone was only a spark of something else.
        if (alive == 0 || (alive == std::ssize(cells) && shift_between(cells, spare.live_cells())))
            return false;
    }
    return true;
}

/// Whether a quarter of the cells are in small restless groups outside `home`, to judge by an even sample.
bool is_restless_beyond(const rect& home, cell_list cells, int radius, pattern_stepper& spare) {
    constexpr std::size_t samples = 32;
    constexpr std::size_t largest_group = 1000;
    const std::size_t spacing = cells.size() / samples + 1;
    std::erase_if(cells, [&](const cell& one) { return home.contains(one.at); });
    if (cells.size() / spacing < samples / 4)
        return false;
    std::size_t passed = 0;
    std::size_t restless = 0;
    for (const cell_list& group : groups_within(cells, 4 * radius)) {
        const std::size_t sampled = (passed + group.size()) / spacing - passed / spacing;
        passed += group.size();
        if (sampled > 0 && group.size() <= largest_group && is_restless(group, spare))
            restless += sampled;
    }
    return restless >= samples / 4;
}

/// Whether a third of the cells have changed after a time in which most oscillators come back.
bool boils(const pattern_stepper& pattern, std::int64_t phases, pattern_stepper& spare) {
    spare.restore(*pattern.save());
    spare.reach(pattern.time() + std::lcm(std::int64_t{12}, phases), {});
    const cell_list before = pattern.live_cells();
    const cell_list after = spare.live_cells();
    std::size_t kept = 0;
    auto later = after.begin();
    for (const cell& one : before) {
        later = std::find_if(later, after.end(),
                             [&](const cell& other) { return !reads_before(other.at, one.at); });
        kept += static_cast<std::size_t>(later != after.end() && *later == one);
    }
    return 3 * kept <= 2 * before.size();
}

growth_judge::sectors count_by_sector(const cell_list& cells, const rect& home) {
    growth_judge::sectors counts{};
    constexpr std::int64_t in_octant = std::tuple_size_v<growth_judge::sectors> / 8;
    for (const cell& one : cells) {
        const auto [x, y] = one.at - point{home.x + home.width / 2, home.y + home.height / 2};
        const int octant = (x < 0 ? 4 : 0) + (y < 0 ? 2 : 0) + (std::abs(x) < std::abs(y) ? 1 : 0);
        const std::int64_t slope =
            in_octant * std::min(std::abs(x), std::abs(y)) / (std::max(std::abs(x), std::abs(y)) + 1);
        ++counts[octant * in_octant + slope];
    }
    return counts;
}

} // namespace

growth_judge::growth_judge(const rule_spec& rule, const rect& box)
    : box_(box), radius_(rule.radius()), phases_(rule.period()) {
    // No pattern is followed for long enough to outgrow this, and the products below cannot overflow.
    constexpr std::int64_t widest = 1 << 24;
    const std::int64_t side = std::min(std::max(box.width, box.height), widest);
    const std::int64_t memory = rule.states + rule.period();
    const std::int64_t room = side + 12 * std::int64_t{rule.radius()};
    spreading_time_ = 8 * memory;
    spreading_cells_ = std::max<std::int64_t>(20'000, 8 * room * room);
    long_time_ = 4096 + 64 * (side + memory);
}

bool growth_judge::is_spreading(history populations) const {
    return time_of(populations) >= spreading_time_ && peak_of(doubling(populations, 0)) >= spreading_cells_ &&
           peaks_rise(populations, 250);
}

bool growth_judge::replicates(history populations, const pattern_stepper& pattern,
                              pattern_stepper& spare) const {
    constexpr std::int64_t least_peak = 4000;
    const std::int64_t time = time_of(populations);
    // The spare stepper starts in the phase in which the pattern did.
    if (time % phases_ != 0 || peak_of(doubling(populations, 0)) < least_peak ||
        !peaks_rise(populations, 140))
        return false;
    // Chaos that can still die out spreads much more slowly than this.
    const std::int64_t margin = radius_ * time / 16;
    const rect home{box_.x - margin, box_.y - margin, box_.width + 2 * margin, box_.height + 2 * margin};
    return is_restless_beyond(home, pattern.live_cells(), radius_, spare);
}

bool growth_judge::is_sure(history populations, const pattern_stepper& pattern, pattern_stepper& spare) {
    // It looks four times in each doubling of the time.
    next_look_ += static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(next_look_)) / 4);
    const std::int64_t time = time_of(populations);
    const std::int64_t peak = peak_of(doubling(populations, 0));
    if (!earlier_sectors_ && peak >= 100'000)
        earlier_sectors_ = count_by_sector(pattern.live_cells(), box_);
    if (!tried_boiling_ && peak >= time * time / 128 && is_spreading(populations)) {
        tried_boiling_ = true;
        if (boils(pattern, phases_, spare))
            return true;
    }
    // A small pattern costs little to follow, so it is given longer to come to an end.
    if (time < long_time_ || (time < 16'384 && peak < 8000))
        return false;
    return grows_steadily(populations) || replicates(populations, pattern, spare);
}

bool growth_judge::spreads_all_round(history populations, const pattern_stepper& pattern) const {
    // A sector that faces a smooth side of a crystal gains little or nothing.
    const auto has_grown = [](std::int64_t before, std::int64_t now) { return 4 * now > 5 * before; };
    return earlier_sectors_ && is_spreading(populations) &&
           std::ranges::equal(*earlier_sectors_, count_by_sector(pattern.live_cells(), box_), has_grown);
}

} // namespace calclife
