// The stretch of a tube around its live cells runs as a bounded universe. Nothing travels faster than the
// rule's radius, so the empty room at each end says for how many generations those ends cannot matter.
// Then the cells are looked at again, and get a new stretch if they need one.
//
// Under a rule with moves the plane runs in the same way, as a tube that has no end in either direction.

#include "engine/plane/tube.hpp"

#include "core/error.hpp"
#include "engine/bounded/bounded_universe.hpp"
#include "engine/bounded/moves.hpp"
#include "engine/plane_limits.hpp"

#include <algorithm>
#include <utility>

namespace calclife {

namespace {

class tube final : public universe {
public:
    tube(universe_setup setup, const cell_tree& cells, const instruction_set& isa)
        : setup_(std::move(setup)), isa_(&isa) {
        make_room(cells, {});
    }

    void advance(big generations, ledger& counters, pace /*how*/, const interrupt& stop) override {
        const big goal = checked_add(counters.generation, generations);
        while (counters.generation < goal) {
            if (safe_generations_ == 0)
                make_room(snapshot(), {});
            const big safe_until = checked_add(counters.generation, std::exchange(safe_generations_, 0));
            const big next = std::min(goal, safe_until);
            cells_->advance(next - counters.generation, counters, pace::each_generation, stop);
            safe_generations_ = static_cast<std::int64_t>(safe_until - counters.generation);
            if (counters.generation < next || (stop && stop()))
                return;
        }
    }

    grid read(const rect& area) const override {
        return cells_->read(area.moved(point{} - stretch_.corner()));
    }

    std::int64_t write(std::span<const cell> cells) override {
        std::vector<cell> inside;
        rect touched;
        for (const cell& one : cells)
            if (setup_.space().contains(one.at)) {
                inside.push_back(one);
                touched = enclosing(touched, {one.at.x, one.at.y, 1, 1});
            }
        make_room(snapshot(), touched);
        for (cell& one : inside)
            one.at = one.at - stretch_.corner();
        return cells_->write(inside);
    }

    cell_tree snapshot() const override { return cells_->snapshot().moved(stretch_.corner()); }

private:
    /// Makes sure that the stretch holds `cells` and `also`, with room around them but not far too much.
    void make_room(const cell_tree& cells, const rect& also) {
        check_within_plane(cells);
        const std::int64_t reach = setup_.rule->has_moves() ? event_reach : setup_.rule->radius();
        const rect used = enclosing(cells.bounds(), also);
        const point endless = setup_.edges.endless_part({1, 1});
        rect wanted = setup_.area();
        std::int64_t room = INT64_MAX;
        std::int64_t least_margin = INT64_MAX;
        bool suits = true;
        for (const auto& [is_endless, start, size] : {std::tuple(endless.x, &rect::x, &rect::width),
                                                      std::tuple(endless.y, &rect::y, &rect::height)}) {
            if (is_endless == 0)
                continue;
            const std::int64_t margin =
                std::max<std::int64_t>(setup_.edges.tube() ? 256 : 32, 4 * reach) + used.*size / 4;
            wanted.*start = used.*start - margin;
            wanted.*size = used.*size + 2 * margin;
            const std::int64_t spare = std::min(used.*start - stretch_.*start,
                                                stretch_.*start + stretch_.*size - used.*start - used.*size);
            suits = suits && spare >= margin / 2 && stretch_.*size <= 2 * wanted.*size;
            room = std::min(room, spare);
            least_margin = std::min(least_margin, margin);
        }
        if (!suits) {
            if (big{wanted.width} * wanted.height > max_tube_cells)
                throw setup_.edges.tube() ? error("tube_too_long", max_tube_cells)
                                          : error("moves_too_far_apart", max_tube_cells);
            check_workload(*setup_.rule, wanted.width, wanted.height);
            const edge_spec edges{setup_.edges.tube() ? setup_.edges.form : edge_spec::shape::dead};
            cells_ = std::make_unique<bounded_universe>(
                universe_setup{setup_.rule, edges, wanted.width, wanted.height, wanted.corner()},
                cells.read(wanted), *isa_);
            stretch_ = wanted;
            room = least_margin;
        }
        // One fewer, so that no cell seems to touch a border there.
        safe_generations_ = room / reach - 1;
    }

    universe_setup setup_;
    const instruction_set* isa_;
    rect stretch_;
    std::unique_ptr<bounded_universe> cells_;
    std::int64_t safe_generations_ = 0;
};

} // namespace

std::unique_ptr<universe> make_tube(const universe_setup& setup, const cell_tree& cells,
                                    const instruction_set& isa) {
    return std::make_unique<tube>(setup, cells, isa);
}

} // namespace calclife
