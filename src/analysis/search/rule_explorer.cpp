#include "analysis/search/rule_explorer.hpp"

#include "analysis/census/census.hpp"
#include "analysis/census/rule_range.hpp"
#include "analysis/search/workers.hpp"
#include "analysis/verdict/plane_cycle_finder.hpp"
#include "core/error.hpp"
#include "core/hash.hpp"
#include "engine/soup.hpp"
#include "engine/tiles/tile_plane.hpp"
#include "formats/families/life_like.hpp"
#include "formats/rules/rule_text.hpp"

namespace calclife {

namespace {

/// A soup that passes this population is taken to explode. Life's seldom reach half of it.
constexpr big exploded_population = 6000;
constexpr std::int64_t longest_exploration = 12'000;
constexpr std::int64_t sample_generation = 60;
/// Past this many cells times their period, a soup's objects are not looked at.
constexpr std::int64_t most_object_work = 100'000;

class rule_drawer {
public:
    explicit rule_drawer(const exploration_plan& plan) : position_(scramble(plan.seed)) {
        if (!plan.base)
            return;
        const std::string written = golly_spelling(*plan.base).value_or("");
        base_ = written.empty() ? std::nullopt : parse_life_like(written);
        if (!base_ || plan.base->births_from_nothing())
            throw error("explore_bad_base");
        around_ = neighbourhood_written(written).value();
        for (unsigned index = 0; index < 512; ++index)
            if (const auto alike = blocks_of_same_count(index, around_);
                (alike & base_->alive) != (base_->alive[index] ? alike : 0))
                counts_only_ = false;
    }

    /// With `boldness`, a rule may differ from the base in more ways.
    neighbour_map draw(int boldness) {
        neighbour_map made = base_.value_or(neighbour_map());
        if (base_) {
            for (int changes = 1 + below(2 + boldness); changes > 0; --changes) {
                const unsigned index = block_with(below(std::popcount(places_of(around_)) + 1), below(2));
                // Births from one neighbour or none fill the plane.
                if (std::popcount(index) > 1 || (index >> block_centre & 1U) != 0)
                    made.alive ^= counts_only_ ? blocks_of_same_count(index, around_) : turned_blocks(index);
            }
            return made;
        }
        // Nothing travels without a birth from two or three neighbours, and nearly all explodes with one from
        // two.
        for (int count = 0; count <= 8; ++count)
            for (const int alive : {0, 1})
                if (below(100) < (alive != 0 || count > 3 ? 38 : count == 3 ? 92 : count == 2 ? 4 : 0))
                    made.alive |= blocks_of_same_count(block_with(count, alive), around_);
        return made;
    }

private:
    int below(int limit) { return static_cast<int>(scramble(position_ += golden_gamma) % limit); }

    unsigned block_with(int count, int alive) {
        unsigned index = 0;
        while (std::popcount(index) < count)
            index |= 1U << below(9) & places_of(around_);
        return index | alive << block_centre;
    }

    std::uint64_t position_;
    std::optional<neighbour_map> base_;
    neighbourhood around_ = neighbourhood::moore;
    bool counts_only_ = true;
};

std::vector<std::string> rules_to_explore(const exploration_plan& plan) {
    constexpr int most_repeats = 400;
    rule_drawer drawer(plan);
    std::set<std::string> known{plan.base ? parse_rule(golly_name(*plan.base)).name : ""};
    std::vector<std::string> names;
    for (int repeats = 0; std::ssize(names) < plan.tries && repeats < most_repeats; ++repeats)
        if (std::string name = spell(drawer.draw(repeats / 8), spelling::canonical);
            known.insert(name).second) {
            names.push_back(std::move(name));
            repeats = -1;
        }
    return names;
}

class rule_trial {
public:
    rule_trial(const std::string& name, const interrupt& stop)
        : setup_{std::make_shared<rule_spec>(parse_rule(name)), {edge_spec::shape::infinite}},
          finder_(setup_.rule, 0, plane_cycle_finder::detail::lifespan), stop_(stop), found_{name} {}

    void run(const grid& soup) {
        finder_.restart(live_cells_of(soup));
        for (std::int64_t time = 64;
             !finder_.found() && !finder_.gave_up() && finder_.population() <= exploded_population &&
             time <= longest_exploration && !stop_();
             time += 64)
            finder_.look(time, stop_);
        std::pair<int, big> interest;
        if (!finder_.found()) {
            ++fates_[finder_.gave_up() || finder_.population() > exploded_population ? fate::explodes
                                                                                     : fate::unsettled];
        } else {
            ++fates_[finder_.found()->population == 0 ? fate::dies : fate::settles];
            lives_ += finder_.found()->since;
            interest = {take_objects(finder_.settled()), finder_.found()->since};
        }
        if (found_.soup.cells().empty() || interest > best_) {
            found_.soup = soup;
            best_ = interest;
        }
    }

    explored_rule finish() && {
        const int ended = fates_[fate::dies] + fates_[fate::settles];
        const int endless = fates_[fate::explodes] + fates_[fate::unsettled];
        found_.what = endless >= ended ? (fates_[fate::explodes] >= fates_[fate::unsettled] ? fate::explodes
                                                                                            : fate::unsettled)
                      : endless + fates_[fate::settles] > 0 ? fate::settles
                                                            : fate::dies;
        if (ended > 0)
            found_.lifespan = static_cast<double>(lives_) / ended;
        tile_plane plane(setup_.rule, cell_tree::from_grid(found_.soup), {.second_thread = false});
        ledger counters;
        plane.advance(best_.second > 0 ? std::min<big>(best_.second / 2, sample_generation)
                                       : sample_generation,
                      counters, pace::each_generation, {});
        found_.sample = plane.snapshot();
        return std::move(found_);
    }

private:
    using fate = explored_rule::fate;

    /// Returns how many kinds of spaceship there are.
    int take_objects(const cycle_finder::settled_pattern& settled) {
        if (settled.cells.empty() || std::ssize(settled.cells) * settled.period > most_object_work)
            return 0;
        if (!coder_)
            coder_.emplace(*setup_.rule);
        int ships = 0;
        for (const census_row& row : count_objects(setup_, *coder_, settled, {})) {
            if (row.apgcode.starts_with("xp"))
                found_.periods.insert(row.period);
            if (!row.apgcode.starts_with("xq"))
                continue;
            ++ships;
            if (const auto motion =
                    codes_.insert(row.apgcode).second
                        ? find_verdict(setup_, decode_apgcode(row.apgcode, *setup_.rule), 0, {})
                        : std::nullopt;
                motion && motion->shift != point{})
                found_.spaceships.push_back(describe_speed(motion->shift, motion->period));
        }
        return ships;
    }

    universe_setup setup_;
    plane_cycle_finder finder_;
    std::optional<apgcoder> coder_;
    const interrupt& stop_;
    explored_rule found_;
    std::map<fate, int> fates_;
    big lives_ = 0;
    std::set<std::string> codes_;
    std::pair<int, big> best_;
};

} // namespace

std::vector<explored_rule> explore_rules(const exploration_plan& plan,
                                         const std::function<bool(int done)>& cancelled) {
    const std::vector<std::string> names = rules_to_explore(plan);
    std::vector<explored_rule> found(names.size());
    task_queue rules(static_cast<int>(names.size()));
    const auto work = [&](const interrupt& stop) {
        while (const std::optional<int> index = rules.take()) {
            rule_trial trial(names[*index], stop);
            for (int soup = 0; soup < plan.soups; ++soup)
                trial.run(make_soup(16, 16, 0.5, plan.seed + soup));
            if (stop())
                break;
            found[*index] = std::move(trial).finish();
            rules.finished();
        }
    };
    rules.run(plan.threads, work, cancelled);
    std::erase_if(found, [](const explored_rule& one) { return one.name.empty(); });
    std::ranges::stable_sort(found, std::greater(), [](const explored_rule& one) {
        return std::pair(one.spaceships.size(), one.periods.size());
    });
    return found;
}

} // namespace calclife
