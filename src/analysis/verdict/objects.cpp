// Each cell starts as its own object, and the pattern runs through its period twice, with every live cell
// carrying the object that it descends from. The live cells around a cell are joined into one object
// if that cell is alive, or is born, or if one of their objects alone would give birth there.
// A join can make an earlier answer to that last question wrong, so the run is repeated until none follows
// such an answer. The objects are read from the last generation, in which even a passing spark has ancestors.
// The blinkers of a traffic light, or the blocks of a bi-block, thus stay apart, and a pulsar stays whole.

#include "analysis/verdict/objects.hpp"

#include "analysis/verdict/point_index.hpp"
#include "engine/factory/make_universe.hpp"

#include <algorithm>

namespace calclife {

namespace {

/// Objects that do not meet in so many generations are taken to be independent.
constexpr std::int64_t longest_run = 1024;
constexpr std::int64_t most_cell_generations = 20'000'000;
/// The widest gap inside one object that is bridged across joined edges.
constexpr std::int64_t widest_gap = 8;

std::optional<point> inside(const universe_setup& setup, point at) {
    if (setup.edges.infinite() || setup.area().contains(at))
        return at;
    return seen_at(setup.edges, setup.width, setup.height, at);
}

class separator {
public:
    separator(const universe_setup& setup, const cycle_finder::settled_pattern& settled,
              const interrupt& stop)
        : setup_(setup), settled_(settled), stop_(stop), radius_(setup.rule->radius()),
          objects_(static_cast<int>(settled.cells.size())) {}

    /// Returns false if interrupted.
    bool run() {
        const std::int64_t affordable =
            most_cell_generations / (std::ssize(settled_.cells) + 1) / radius_ / radius_;
        const std::int64_t wanted =
            std::min({settled_.period == 1 ? 1 : 2 * settled_.period, longest_run, affordable + 8});
        const std::int64_t generations = ((wanted - 1) / setup_.rule->period() + 1) * setup_.rule->period();
        const cell_tree first = cell_tree::from_cells(settled_.cells);
        do {
            asked_ = stale_ = false;
            const std::unique_ptr<universe> cells = make_universe(setup_, first);
            ledger counters{.generation = settled_.generation};
            layer& now = latest_ = {};
            for (const cell& one : settled_.cells)
                now.add(one, now.places.size());
            for (std::int64_t done = 0; done < generations; ++done) {
                const transition& step = setup_.rule->at(counters.generation);
                cells->advance(1, counters, pace::each_generation, {});
                layer next;
                if (!inherit(now, cells->snapshot().cells(), next) ||
                    !find_suppressed_births(now, next, step))
                    return false;
                now = std::move(next);
            }
        } while (stale_);
        return true;
    }

    std::vector<cell_list> objects() {
        std::vector<cell_list> found;
        const std::vector<int> ranks = objects_.ranks();
        for (int index = 0; index < latest_.places.size(); ++index) {
            const std::size_t rank = ranks[latest_.objects[index]];
            found.resize(std::max(found.size(), rank + 1));
            found[rank].push_back({latest_.places[index], latest_.states[index]});
        }
        std::erase(found, cell_list());
        return found;
    }

private:
    /// The live cells of one generation.
    struct layer {
        point_index places;
        std::vector<state> states;
        std::vector<int> objects;

        void add(const cell& one, int object) {
            places.add(one.at);
            states.push_back(one.value);
            objects.push_back(object);
        }
    };

    bool interrupted() {
        work_ += 4 * radius_ * radius_;
        if (work_ < 20'000)
            return false;
        work_ = 0;
        return stop_ && stop_();
    }

    int find(const layer& cells, point at) const {
        const std::optional<point> source = inside(setup_, at);
        return source ? cells.places.find(*source) : point_index::none;
    }

    template <typename Visit>
    void for_each_around(point middle, Visit visit) const {
        for (std::int64_t dy = -radius_; dy <= radius_; ++dy)
            for (std::int64_t dx = -radius_; dx <= radius_; ++dx)
                visit(middle + point{dx, dy});
    }

    /// Returns the one object, or `none` if nothing lives there.
    int join_around(const layer& cells, point middle) {
        int object = point_index::none;
        for_each_around(middle, [&](point at) {
            if (const int index = find(cells, at); index != point_index::none) {
                if (object != point_index::none && objects_.join(object, cells.objects[index]))
                    stale_ = asked_;
                object = cells.objects[index];
            }
        });
        return object;
    }

    bool inherit(const layer& now, const cell_list& later, layer& next) {
        for (int index = 0; index < now.places.size(); ++index) {
            if (interrupted())
                return false;
            join_around(now, now.places[index]);
        }
        for (const cell& one : later) {
            if (interrupted())
                return false;
            // A birth from nothing has no parent: it goes to the first object.
            next.add(one, std::max(0, join_around(now, one.at)));
        }
        return true;
    }

    bool find_suppressed_births(const layer& now, const layer& next, const transition& step) {
        point_index seen;
        std::vector<int> first_object;
        for (int index = 0; index < now.places.size(); ++index) {
            if (interrupted())
                return false;
            for_each_around(now.places[index], [&](point around) {
                const std::optional<point> at = inside(setup_, around);
                if (!at)
                    return;
                const int number = seen.add(*at);
                if (number == std::ssize(first_object))
                    first_object.push_back(now.objects[index]);
                else if (objects_.find(first_object[number]) != objects_.find(now.objects[index]) &&
                         next.places.find(*at) == point_index::none &&
                         (radius_ > 1 || setup_.rule->depends_on_parity() ||
                          one_alone_gives_birth(now, *at, step)))
                    join_around(now, *at);
            });
        }
        return true;
    }

    bool one_alone_gives_birth(const layer& now, point at, const transition& step) {
        asked_ = true;
        std::array<int, 9> owners{};
        block all{};
        for (int place = 0; place < 9; ++place) {
            const int index = find(now, at + point{place % 3 - 1, place / 3 - 1});
            owners[place] = index == point_index::none ? index : objects_.find(now.objects[index]);
            all[place] = index == point_index::none ? 0 : now.states[index];
        }
        return std::any_of(owners.begin(), owners.end(), [&](int owner) {
            block alone{};
            for (int place = 0; place < 9; ++place)
                alone[place] = owners[place] == owner ? all[place] : 0;
            return owner != point_index::none && next_state(step, alone) != 0;
        });
    }

    const universe_setup& setup_;
    const cycle_finder::settled_pattern& settled_;
    const interrupt& stop_;
    int radius_;
    disjoint_sets objects_;
    layer latest_;
    /// Whether this run has asked what one object alone would do, and whether a join has followed.
    bool asked_ = false;
    bool stale_ = false;
    std::int64_t work_ = 0;
};

/// Walks from cell to cell, nearest first, and keeps counting outwards where the walk crosses an edge.
cell_list unfolded(const universe_setup& setup, const cell_list& object) {
    const rect box = bounds_of(object);
    if (box.width + widest_gap <= setup.width && box.height + widest_gap <= setup.height)
        return object;
    point_index places;
    for (const cell& one : object)
        places.add(one.at);
    std::vector<bool> placed(object.size());
    placed[0] = true;
    cell_list whole{object.front()};
    for (std::int64_t gap = 1; gap <= widest_gap && whole.size() < object.size(); ++gap)
        for (std::size_t next = 0; next < whole.size(); ++next)
            for (std::int64_t dy = -gap; dy <= gap; ++dy)
                for (std::int64_t dx = -gap; dx <= gap; ++dx) {
                    const point at = whole[next].at + point{dx, dy};
                    const int index = places.find(*inside(setup, at));
                    if (index != point_index::none && !placed[index]) {
                        placed[index] = true;
                        whole.push_back({at, object[index].value});
                    }
                }
    sort_cells(whole);
    return whole.size() == object.size() ? whole : object;
}

bool is_one_piece(const cell_list& cells) {
    disjoint_sets pieces(static_cast<int>(cells.size()));
    std::size_t joins = 0;
    for (int a = 0; a < std::ssize(cells); ++a)
        for (int b = a + 1; b < std::ssize(cells) && cells[b].at.y <= cells[a].at.y + 1; ++b)
            joins += static_cast<int>(std::abs(cells[b].at.x - cells[a].at.x) <= 1 && pieces.join(a, b));
    return joins + 1 == cells.size();
}

} // namespace

std::optional<std::vector<cell_list>> separate_objects(const universe_setup& setup,
                                                       const cycle_finder::settled_pattern& settled,
                                                       const interrupt& stop) {
    if (settled.cells.empty())
        return std::vector<cell_list>();
    separator work(setup, settled, stop);
    if (!work.run())
        return std::nullopt;
    std::vector<cell_list> objects = work.objects();
    if (setup.edges.form == edge_spec::shape::torus || setup.edges.form == edge_spec::shape::klein)
        for (cell_list& object : objects)
            object = unfolded(setup, object);
    return objects;
}

int count_spaceships(const std::shared_ptr<const rule_spec>& rule,
                     const cycle_finder::settled_pattern& cluster) {
    // Separating costs far more than running, and a count for the status line is not worth a long wait.
    constexpr std::int64_t most_work = 100'000;
    if (std::ssize(cluster.cells) * cluster.period * rule->radius() * rule->radius() > most_work ||
        is_one_piece(cluster.cells))
        return 1;
    return static_cast<int>(separate_objects({rule, {edge_spec::shape::infinite}}, cluster, {})->size());
}

} // namespace calclife
