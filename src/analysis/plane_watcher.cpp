// The pattern runs, and only its population is watched. While that keeps a rhythm, trials compare the
// cells with those a few beats later, trying more beats each time. A trial succeeds when the pattern falls
// into clusters that each repeat, in place or shifted, and that can never meet. That is a proof, on exact
// cells, of all the future.
//
// The cycle began at the first generation that equals the proved motion played backwards. The population
// rules out every generation before its own last irregularity, so the search starts there, from a kept copy.

#include "analysis/plane_watcher.hpp"

#include "analysis/objects.hpp"

#include <algorithm>
#include <numeric>

namespace calclife {

namespace {

constexpr std::int64_t most_cells = 250'000;
constexpr std::size_t most_kept_bytes = 24 * megabyte;
constexpr std::size_t most_keepsakes = 256;
constexpr std::int64_t cells_between_polls = 50'000;
/// In the nanoseconds of `tile_field::work`.
constexpr std::int64_t most_work = 30'000'000'000;

plane_options options_for(const rule& law) {
    const std::size_t few_tiles = 64 * tile_map::footprint(tile_layout(law).bytes());
    return {.memory_cap = std::max(24 * megabyte, few_tiles), .second_thread = false};
}

/// A number that stays the same when clusters move, to rule out most comparisons cheaply.
std::uint64_t texture_of(const cell_list& cells) {
    std::uint64_t sum = 0;
    std::uint64_t run = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const point gap = i == 0 ? point{0, 1} : cells[i].at - cells[i - 1].at;
        run = (gap.y == 0 && gap.x <= 2 ? run * 1021 + gap.x * 256 : 0) + cells[i].value;
        sum += scramble(run);
    }
    return sum;
}

bool moves(const clusters::part& part) {
    return part.shift != point{};
}

} // namespace

plane_watcher::plane_watcher(std::shared_ptr<const rule> law, big generation, detail wanted)
    : watcher(generation), law_(std::move(law)), wanted_(wanted), main_(law_, generation, options_for(*law_)),
      model_(law_, generation, options_for(*law_)) {}

void plane_watcher::restart(const cell_tree& cells) {
    check_within_plane(cells);
    const bool huge = cells.population() > most_cells;
    restart(huge ? cell_list() : cells.cells());
    gave_up_ = gave_up_ || huge;
}

void plane_watcher::restart(const cell_list& cells) {
    notes_ = {};
    found_.reset();
    gave_up_ = false;
    try {
        main_.assign(cells);
        notes_.beats.hear(main_.population());
        keep();
    } catch (const error&) {
        gave_up_ = true;
    }
}

bool plane_watcher::reach(coasting_plane& which, std::int64_t time, const interrupt& stop) {
    if (listed_since_poll_ > cells_between_polls) {
        listed_since_poll_ = 0;
        if (stop && stop())
            return false;
    }
    return which.reach(time, stop);
}

cell_list plane_watcher::list(const coasting_plane& which) {
    listed_since_poll_ += which.population() + 50;
    return which.live_cells();
}

std::int64_t plane_watcher::reached() const {
    return notes_.reached - static_cast<int>(notes_.proved && !found_);
}

watcher::moment plane_watcher::settled() const {
    if (!notes_.proved)
        return {{}, found_->since};
    return {notes_.proved->cells, start_ + notes_.proved->first.time, notes_.proved->period};
}

std::int64_t plane_watcher::horizon(std::int64_t limit) const {
    // While the population has been regular since the limit, a slow spaceship may just be on its way out.
    constexpr std::int64_t longest_wait = 1 << 18;
    const std::int64_t usual = limit + limit / 4 + 1024 + 16 * law_->period();
    const std::int64_t period = notes_.beats.period();
    if (notes_.reached >= usual && period != 0 && notes_.beats.steady_from(period) <= limit)
        return std::min(usual + longest_wait, 2 * notes_.reached);
    return usual;
}

bool plane_watcher::look(std::int64_t last, const interrupt& stop) {
    try {
        while (!notes_.proved) {
            const std::int64_t alive = main_.population();
            if (alive == 0) {
                found_ = {.since = start_ + main_.time() - static_cast<int>(main_.was_empty())};
                return true;
            }
            gave_up_ = alive > most_cells || main_.work() > most_work;
            if (gave_up_ || notes_.reached >= last)
                return true;
            const bool arrived =
                reach(main_, std::min(last, (notes_.reached / rhythm::stride + 1) * rhythm::stride), stop);
            notes_.reached = main_.time();
            if (!arrived)
                return false;
            if (notes_.reached % rhythm::stride != 0)
                continue;
            notes_.beats.hear(main_.population());
            if ((notes_.reached & (notes_.keepsake_interval - 1)) == 0)
                keep();
            examine();
        }
        if (!notes_.proved->rewound) {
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

void plane_watcher::keep() {
    std::vector<keepsake>& kept = notes_.keepsakes;
    kept.push_back(main_.save());
    notes_.kept_bytes += kept.back().bytes();
    // Keeping a copy costs a few generations, and rewinding costs up to one interval: the two grow together.
    const auto worth_keeping = [&] {
        return std::min<std::size_t>(most_keepsakes, notes_.keepsake_interval / 4);
    };
    while (kept.size() > (notes_.kept_bytes > most_kept_bytes ? 1 : worth_keeping())) {
        notes_.keepsake_interval *= 2;
        std::erase_if(kept, [&](const keepsake& one) { return one.time % notes_.keepsake_interval != 0; });
        notes_.kept_bytes = 0;
        for (const keepsake& one : kept)
            notes_.kept_bytes += one.bytes();
    }
}

void plane_watcher::examine() {
    if (notes_.beats.changes() != notes_.rhythm_changes) {
        notes_.rhythm_changes = notes_.beats.changes();
        notes_.trying.reset();
        notes_.next_trial = 0;
        notes_.beats_per_trial = first_beats;
    }
    if (notes_.trying) {
        if (notes_.reached == notes_.trying->next)
            continue_trial();
    } else if (notes_.beats.period() != 0 && notes_.reached >= notes_.next_trial) {
        const std::int64_t beat = std::lcm(notes_.beats.period(), law_->period());
        cell_list cells = list(main_);
        const std::uint64_t texture = texture_of(cells);
        notes_.trying = {main_.save(), std::move(cells), texture, beat, notes_.reached + first_beats * beat};
    }
}

void plane_watcher::continue_trial() {
    trial& current = *notes_.trying;
    const std::int64_t period = notes_.reached - current.first.time;
    const cell_list cells = list(main_);
    bool on_their_way = false;
    if (texture_of(cells) == current.texture) {
        clusters parts(current.cells, law_->radius(), period);
        on_their_way = parts.repeat_in(cells);
        if (on_their_way && parts.never_meet()) {
            notes_.proved = {.first = std::move(current.first),
                             .cells = std::move(current.cells),
                             .period = period,
                             .parts = std::move(parts),
                             .time = 1};
            notes_.proved->shape.what = verdict::kind::still;
            model_.assign(notes_.proved->first);
            return;
        }
    }
    // No short period is skipped for its multiples, which a spaceship would have to be much further to clear.
    current.next += current.beat;
    if (on_their_way || period >= notes_.beats_per_trial * current.beat) {
        notes_.next_trial = notes_.reached + 32 + 4 * notes_.beats_per_trial;
        notes_.beats_per_trial += on_their_way ? 0 : notes_.beats_per_trial;
        notes_.trying.reset();
    }
}

/// Finds the least period of what stays, or of the spaceships if nothing does.
bool plane_watcher::find_period(const interrupt& stop) {
    proof& cycle = *notes_.proved;
    const std::vector<clusters::part>& parts = cycle.parts.parts();
    const bool all_move = std::all_of(parts.begin(), parts.end(), moves);
    verdict& shape = cycle.shape;
    for (;; ++cycle.time) {
        const bool candidate = cycle.period % cycle.time == 0 && cycle.time % law_->period() == 0;
        if (!candidate && shape.what != verdict::kind::still)
            continue;
        if (!reach(model_, cycle.first.time + cycle.time, stop))
            return false;
        const std::vector<cell_list> later = cycle.parts.divide(list(model_));
        bool repeats = true;
        for (std::size_t i = 0; i < parts.size() && repeats; ++i)
            if (moves(parts[i]) == all_move)
                repeats = all_move ? shift_between(parts[i].cells, later[i]).has_value()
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
                    count_spaceships(law_, {part.cells, start_ + cycle.first.time, cycle.period});
    return true;
}

void plane_watcher::rewind() {
    proof& cycle = *notes_.proved;
    cycle.rewound = true;
    cycle.time = notes_.beats.steady_from(cycle.period);
    main_.assign(*std::find_if(notes_.keepsakes.rbegin(), notes_.keepsakes.rend(),
                               [&](const keepsake& one) { return one.time <= cycle.time; }));
}

bool plane_watcher::find_start(const interrupt& stop) {
    proof& cycle = *notes_.proved;
    for (;; ++cycle.time) {
        const std::int64_t laps = (cycle.first.time - cycle.time + cycle.period - 1) / cycle.period;
        const std::int64_t same_phase = cycle.time + laps * cycle.period;
        if (model_.time() > same_phase)
            model_.assign(cycle.first);
        if (!reach(main_, cycle.time, stop) || !reach(model_, same_phase, stop))
            return false;
        if (population() == model_.population() && list(main_) == cycle.parts.rewound(list(model_), laps))
            break;
    }
    found_ = cycle.shape;
    found_->since = start_ + cycle.time;
    found_->population = population();
    return true;
}

} // namespace calclife
