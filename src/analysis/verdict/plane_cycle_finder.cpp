// How a pattern on the plane gets its verdict. It cannot simply be compared with its earlier self, because
// the spaceships that it has thrown out never come back. So the work has three stages, which are numbered
// in this picture by the generations that they look at:
//
//     population   5  9  14  11  23  17  12  12  12  12  12  12  12  12
//                                        |           |-------|
//                                        3           1       2
//
// 1. The pattern runs, and only its population is watched, which is cheap. Once that repeats with some
//    period, a trial begins: the cells are listed, to be compared with those a few periods later.
// 2. The trial succeeds if the pattern falls into clusters that each repeat, in place or shifted, and whose
//    paths can never meet (see clusters.cpp). That is a proof, on exact cells, of all the future. If it
//    fails, a later trial waits for more periods.
// 3. The cycle began at the first generation that equals the proved motion played backwards. The population
//    rules out every generation before its own last irregularity, so the search starts there, from one of the
//    copies that were saved on the way.
//
// The population also shows when a pattern grows for ever, and there is no point in going on: see growth.cpp.

#include "analysis/verdict/plane_cycle_finder.hpp"

#include "analysis/soup_stepper/soup_stepper.hpp"
#include "analysis/verdict/objects.hpp"

#include <algorithm>
#include <numeric>

namespace calclife {

namespace {

constexpr std::int64_t most_cells = 250'000;
constexpr std::size_t most_kept_bytes = 24 * megabyte;
constexpr std::size_t most_saved_generations = 256;
constexpr std::int64_t cells_between_polls = 50'000;
/// In the nanoseconds of `tile_field::work`.
constexpr std::int64_t most_work = 30'000'000'000;

std::unique_ptr<pattern_stepper> make_stepper(const std::shared_ptr<const rule_spec>& rule, big generation) {
    const std::size_t few_tiles = 64 * tile_map::footprint(tile_layout(*rule).bytes());
    const plane_options options{.memory_cap = std::max(24 * megabyte, few_tiles), .second_thread = false};
    if (soup_stepper::serves(*rule))
        return std::make_unique<soup_stepper>(rule, options);
    return std::make_unique<tiled_stepper>(rule, generation, options);
}

/// A number that stays the same when clusters move, to rule out most comparisons cheaply.
std::uint64_t shape_hash_of(const cell_list& cells) {
    std::uint64_t sum = 0;
    std::uint64_t run = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const point gap = i == 0 ? point{0, 1} : cells[i].at - cells[i - 1].at;
        run = (gap.y == 0 && gap.x <= 2 ? run * 1021 + gap.x * 256 : 0) + cells[i].value;
        sum += scramble(run);
    }
    return sum;
}

/// Whether cells that have moved by so much go on as they did.
bool keeps_future(const rule_spec& rule, const std::optional<point>& shift) {
    return shift && (!rule.depends_on_parity() || ((shift->x | shift->y) & 1) == 0);
}

bool moves(const clusters::part& part) {
    return part.shift != point{};
}

} // namespace

plane_cycle_finder::plane_cycle_finder(std::shared_ptr<const rule_spec> rule, big generation, detail wanted)
    : cycle_finder(generation), rule_(std::move(rule)), wanted_(wanted),
      main_(make_stepper(rule_, generation)), model_(make_stepper(rule_, generation)) {}

void plane_cycle_finder::restart(const cell_tree& cells) {
    check_within_plane(cells);
    const bool huge = cells.population() > most_cells;
    restart(huge ? cell_list() : cells.cells());
    gave_up_ = gave_up_ || huge;
}

void plane_cycle_finder::restart(const cell_list& cells) {
    progress_ = {.growth = growth_judge(*rule_, bounds_of(cells))};
    found_.reset();
    gave_up_ = growing_ = false;
    try {
        main_->assign(cells);
        progress_.samples.add(main_->population());
        keep();
    } catch (const error&) {
        gave_up_ = true;
    }
}

bool plane_cycle_finder::reach(pattern_stepper& which, std::int64_t time, const interrupt& stop) {
    if (listed_since_poll_ > cells_between_polls) {
        listed_since_poll_ = 0;
        if (stop && stop())
            return false;
    }
    return which.reach(time, stop);
}

cell_list plane_cycle_finder::list(const pattern_stepper& which) {
    listed_since_poll_ += which.population() + 50;
    return which.live_cells();
}

std::int64_t plane_cycle_finder::reached() const {
    return progress_.reached - static_cast<int>(progress_.proved && !found_);
}

cycle_finder::settled_pattern plane_cycle_finder::settled() const {
    if (!progress_.proved)
        return progress_.resting.value_or(settled_pattern{{}, found_->since});
    return {progress_.proved->cells, start_ + progress_.proved->first->time, progress_.proved->period};
}

std::int64_t plane_cycle_finder::horizon(std::int64_t limit) const {
    // While the population has been regular since the limit, a slow spaceship may just be on its way out.
    constexpr std::int64_t longest_wait = 1 << 18;
    const std::int64_t usual = limit + limit / 4 + 1024 + 16 * rule_->period();
    const std::int64_t period = progress_.samples.period();
    if (progress_.reached >= usual && period != 0 && progress_.samples.steady_from(period) <= limit)
        return std::min(usual + longest_wait, 2 * progress_.reached);
    return usual;
}

bool plane_cycle_finder::look(std::int64_t last, const interrupt& stop) {
    try {
        while (!progress_.proved) {
            const std::int64_t alive = main_->population();
            if (alive == 0) {
                found_ = {.since = start_ + main_->time() - static_cast<int>(main_->was_empty())};
                return true;
            }
            if (!gave_up_ && (alive > most_cells || main_->work() > most_work)) {
                gave_up_ = true;
                growing_ = progress_.growth.spreads_all_round(progress_.samples.history(), *main_);
            }
            if (gave_up_ || progress_.reached >= last)
                return true;
            const bool arrived = reach(*main_,
                                       std::min(last, (progress_.reached / population_period::stride + 1) *
                                                          population_period::stride),
                                       stop);
            progress_.reached = main_->time();
            if (!arrived)
                return false;
            if (progress_.reached % population_period::stride != 0)
                continue;
            progress_.samples.add(main_->population());
            if (wanted_ != detail::ash && (progress_.reached & (progress_.saving_interval - 1)) == 0)
                keep();
            if (const std::int64_t period = main_->known_period(); wanted_ == detail::ash && period != 0) {
                progress_.resting = {list(*main_), start_ + main_->time(), period};
                found_ = {.since = start_ + progress_.samples.steady_from(period)};
                return true;
            }
            if (!follows_growth_ && progress_.reached == progress_.growth.next_look() &&
                progress_.growth.is_sure(progress_.samples.history(), *main_, *model_))
                gave_up_ = growing_ = true;
            else
                examine();
        }
        if (wanted_ == detail::ash) {
            found_ = {.since = start_ + progress_.samples.steady_from(progress_.proved->period)};
            return true;
        }
        if (!progress_.proved->rewound) {
            if (wanted_ == detail::full && !find_period(stop))
                return false;
            rewind();
        }
        return find_start(stop);
    } catch (const error& refusal) {
        if (!is_plane_limit(refusal))
            throw;
        gave_up_ = true;
        return true;
    }
}

void plane_cycle_finder::keep() {
    std::vector<saved_generation>& kept = progress_.saved_generations;
    kept.push_back(main_->save());
    progress_.kept_bytes += kept.back()->bytes;
    // Keeping a copy costs a few generations, and rewinding costs up to one interval: the two grow together.
    const auto worth_keeping = [&] {
        return std::min<std::size_t>(most_saved_generations, progress_.saving_interval / 4);
    };
    while (kept.size() > (progress_.kept_bytes > most_kept_bytes ? 1 : worth_keeping())) {
        progress_.saving_interval *= 2;
        std::erase_if(
            kept, [&](const saved_generation& one) { return one->time % progress_.saving_interval != 0; });
        progress_.kept_bytes = 0;
        for (const saved_generation& one : kept)
            progress_.kept_bytes += one->bytes;
    }
}

void plane_cycle_finder::examine() {
    if (progress_.samples.changes() != progress_.period_changes) {
        progress_.period_changes = progress_.samples.changes();
        progress_.trying.reset();
        // The stepper nearly always knows within this time that ash is at rest, for less than a trial costs.
        constexpr std::int64_t wait_for_stepper = 256;
        progress_.next_trial = wanted_ == detail::ash ? progress_.reached + wait_for_stepper : 0;
        progress_.steps_per_trial = first_steps;
    }
    if (progress_.trying) {
        if (progress_.reached == progress_.trying->next)
            continue_trial();
    } else if (progress_.samples.period() != 0 && progress_.reached >= progress_.next_trial) {
        const std::int64_t step = std::lcm(progress_.samples.period(), rule_->period());
        cell_list cells = list(*main_);
        const std::uint64_t shape_hash = shape_hash_of(cells);
        progress_.trying = {main_->save(), std::move(cells), shape_hash, step,
                            progress_.reached + first_steps * step};
    }
}

void plane_cycle_finder::continue_trial() {
    trial& current = *progress_.trying;
    const std::int64_t period = progress_.reached - current.first->time;
    const cell_list cells = list(*main_);
    bool on_their_way = false;
    if (shape_hash_of(cells) == current.shape_hash) {
        clusters parts(current.cells, rule_->radius(), period);
        on_their_way =
            parts.repeat_in(cells) && std::ranges::all_of(parts.parts(), [&](const clusters::part& part) {
                return keeps_future(*rule_, part.shift);
            });
        if (on_their_way && parts.never_meet()) {
            progress_.proved = {.first = std::move(current.first),
                                .cells = std::move(current.cells),
                                .period = period,
                                .parts = std::move(parts),
                                .time = 1};
            progress_.proved->shape.what = verdict::kind::still;
            model_->restore(*progress_.proved->first);
            return;
        }
    }
    // No short period is skipped for its multiples, which a spaceship would have to be much further to clear.
    current.next += current.step;
    if (on_their_way || period >= progress_.steps_per_trial * current.step) {
        progress_.next_trial = progress_.reached + 32 + 4 * progress_.steps_per_trial;
        progress_.steps_per_trial += on_their_way ? 0 : progress_.steps_per_trial;
        progress_.trying.reset();
    }
}

/// Finds the least period of what stays, or of the spaceships if nothing does.
bool plane_cycle_finder::find_period(const interrupt& stop) {
    proof& cycle = *progress_.proved;
    const std::vector<clusters::part>& parts = cycle.parts.parts();
    const bool all_move = std::all_of(parts.begin(), parts.end(), moves);
    verdict& shape = cycle.shape;
    for (;; ++cycle.time) {
        const bool candidate = cycle.period % cycle.time == 0 && cycle.time % rule_->period() == 0;
        if (!candidate && shape.what != verdict::kind::still)
            continue;
        if (!reach(*model_, cycle.first->time + cycle.time, stop))
            return false;
        const std::vector<cell_list> later = cycle.parts.divide(list(*model_));
        bool repeats = true;
        for (std::size_t i = 0; i < parts.size() && repeats; ++i)
            if (moves(parts[i]) == all_move)
                repeats = all_move ? keeps_future(*rule_, shift_between(parts[i].cells, later[i]))
                                   : parts[i].cells == later[i];
        if (!repeats || all_move)
            shape.what = all_move ? verdict::kind::moving : verdict::kind::oscillating;
        if (repeats && candidate)
            break;
    }
    shape.period = shape.what == verdict::kind::still ? 1 : cycle.time;
    const point shift = parts.front().shift;
    const std::int64_t laps = cycle.period / cycle.time;
    if (std::all_of(parts.begin(), parts.end(),
                    [&](const clusters::part& part) { return part.shift == shift; }))
        shape.shift = {shift.x / laps, shift.y / laps};
    else
        for (const clusters::part& part : parts)
            if (moves(part))
                shape.escaping +=
                    count_spaceships(rule_, {part.cells, start_ + cycle.first->time, cycle.period});
    return true;
}

void plane_cycle_finder::rewind() {
    proof& cycle = *progress_.proved;
    cycle.rewound = true;
    cycle.time = progress_.samples.steady_from(cycle.period);
    main_->restore(**std::find_if(progress_.saved_generations.rbegin(), progress_.saved_generations.rend(),
                                  [&](const saved_generation& one) { return one->time <= cycle.time; }));
}

bool plane_cycle_finder::find_start(const interrupt& stop) {
    proof& cycle = *progress_.proved;
    for (;; ++cycle.time) {
        const std::int64_t laps = (cycle.first->time - cycle.time + cycle.period - 1) / cycle.period;
        const std::int64_t same_phase = cycle.time + laps * cycle.period;
        if (model_->time() > same_phase)
            model_->restore(*cycle.first);
        if (!reach(*main_, cycle.time, stop) || !reach(*model_, same_phase, stop))
            return false;
        if (population() == model_->population() && list(*main_) == cycle.parts.rewound(list(*model_), laps))
            break;
    }
    found_ = cycle.shape;
    found_->since = start_ + cycle.time;
    found_->population = population();
    return true;
}

} // namespace calclife
