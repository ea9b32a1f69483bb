// Tiles suit chaos and HashLife suits order, and only trying tells which a pattern is. So a long run
// starts on tiles, to learn what a generation costs there, and then gives HashLife an allowance of time.
// HashLife earns what tiles would have spent on the generations that it does, pays with the time that it
// takes, and keeps the pattern as long as it is in credit. After a failure, tiles run for several times
// what was lost, and the next allowance is larger. The cells and the ledger never depend on the choice.
//
// A machine, which is large but made of few different squares, starts on HashLife: merely laying it out in
// tiles could take longer than the whole run.

#include "engine/plane/plane.hpp"

#include "core/error.hpp"
#include "engine/hashlife/hash_plane.hpp"
#include "engine/tiles/tile_plane.hpp"

#include <chrono>

namespace calclife {

namespace {

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::size_t nodes_of(const cell_tree& cells) {
    return cells.content().leaves.size() + cells.content().branches.size();
}

bool is_about_memory(const error& refusal) {
    return refusal.kind() == fault::plane_out_of_memory;
}

class adaptive_plane final : public universe {
public:
    adaptive_plane(std::shared_ptr<const rule_spec> rule, const cell_tree& cells,
                   const plane_options& options)
        : rule_(std::move(rule)), options_(options) {
        const double tiles = tile_field::tiles_needed(*rule_, cells);
        const bool machine = tiles > 500 && static_cast<double>(nodes_of(cells)) < 4 * tiles;
        if (suits_tiles(cells) && !machine) {
            tiles_ = std::make_unique<tile_plane>(rule_, cells, options_);
            return;
        }
        hashed_ = std::make_unique<hash_plane>(rule_, cells, options_);
        if (!machine)
            return;
        hashed_->start_with_long_jumps();
        tile_seconds_ = quiet_tile * tiles;
        tile_population_ = static_cast<double>(cells.population());
        jumped_ = true;
    }

    void advance(big generations, ledger& counters, pace how, const interrupt& stop) override {
        const big goal = checked_add(counters.generation, generations);
        bool stopped = false;
        const interrupt noting_stop = [&] { return stopped = stopped || (stop && stop()); };
        bool short_of_memory = false;
        while (counters.generation < goal && !stopped)
            try {
                if (hashed_)
                    run_hashlife(goal, counters, how, noting_stop);
                else if (how != pace::each_generation)
                    run_tiles(goal, counters, how, noting_stop);
                else
                    tiles_->advance(goal - counters.generation, counters, how, noting_stop);
            } catch (const error& refusal) {
                // What one method cannot hold, the other may.
                if (!is_about_memory(refusal) || short_of_memory ||
                    !(hashed_ ? to_tiles() : to_hashlife(counters)))
                    throw;
                short_of_memory = true;
            }
    }

    grid read(const rect& area) const override { return active().read(area); }
    std::int64_t write(std::span<const cell> cells) override { return active().write(cells); }
    cell_tree snapshot() const override { return active().snapshot(); }

private:
    /// In seconds.
    static constexpr double moving_a_tile = 10e-6;
    static constexpr double moving_a_cell = 50e-9;
    /// A low guess at what a generation costs for each tile, until that has been measured.
    static constexpr double quiet_tile = 5e-9;
    static constexpr double least_allowance = 0.001;
    static constexpr double most_first_allowance = 1;
    /// Someone is watching an open-ended run, and a failed try shows as a pause.
    static constexpr double watched_allowance = 0.25;

    universe& active() const { return hashed_ ? static_cast<universe&>(*hashed_) : *tiles_; }

    /// False for a tree that is small only because it repeats itself.
    bool suits_tiles(const cell_tree& cells) const {

        const std::size_t allowed = tile_field::tiles_allowed(*rule_, options_.memory_cap);
        return tile_field::tiles_needed(*rule_, cells) <=
               static_cast<double>(std::min(allowed / 2, 16384 + nodes_of(cells)));
    }

    bool to_tiles() {
        const cell_tree cells = hashed_->snapshot();
        if (!suits_tiles(cells))
            return false;
        tiles_ = std::make_unique<tile_plane>(rule_, cells, options_);
        hashed_.reset();
        return true;
    }

    bool to_hashlife(const ledger& counters) {
        // On the way the pattern is a `cell_tree`, which can take a few bytes for each cell of a tile.
        if (static_cast<double>(counters.balance()) > static_cast<double>(options_.memory_cap) / 8)
            return false;
        try {
            hashed_ = std::make_unique<hash_plane>(rule_, tiles_->snapshot(), options_);
        } catch (const error& refusal) {
            if (!is_about_memory(refusal))
                throw;
            return false;
        }
        tiles_.reset();
        credit_ = allowance_;
        return true;
    }

    void run_tiles(big goal, ledger& counters, pace how, const interrupt& stop) {
        const big first = counters.generation;
        const double start = seconds_now();
        double spent = 0;
        const auto worth_trying = [&] {
            spent = seconds_now() - start;
            if (counters.generation == first)
                return false;
            tile_seconds_ = spent / static_cast<double>(counters.generation - first);
            tile_population_ = static_cast<double>(counters.balance());
            const double left = tile_seconds_ * static_cast<double>(goal - counters.generation);
            const double least = least_allowance + moving_a_tile * static_cast<double>(tiles_->tiles()) +
                                 moving_a_cell * tile_population_;
            allowance_ = how == pace::open_ended
                             ? std::max({watched_allowance, 4 * least, 2 * lost_})
                             : std::min(left / 8, std::max({most_first_allowance, 4 * least, 2 * lost_}));
            // Tiles first run for as long as a move takes, since a young pattern often calms down.
            return spent >= tiles_owed_ + least && allowance_ > std::max(least, lost_);
        };
        bool trying = false;
        tiles_->advance(goal - first, counters, pace::each_generation,
                        [&] { return stop() || (trying = worth_trying()); });
        tiles_owed_ -= seconds_now() - start;
        if (trying && !to_hashlife(counters))
            tiles_owed_ = 8 * allowance_;
    }

    void run_hashlife(big goal, ledger& counters, pace how, const interrupt& stop) {
        if ((credit_ < 0 || (how == pace::each_generation && jumped_)) && leave_hashlife(how))
            return;
        jumped_ = how != pace::each_generation;
        big generation = counters.generation;
        double time = seconds_now();
        const auto in_debt = [&] {
            // A pattern that has grown would be slower on tiles too.
            const double growth = (static_cast<double>(counters.balance()) + 1) / (tile_population_ + 1);
            const double earned =
                tile_seconds_ * growth * static_cast<double>(counters.generation - generation);
            const double now = seconds_now();
            credit_ = std::min(credit_ + earned - (now - time), 4 * allowance_);
            generation = counters.generation;
            time = now;
            return credit_ < 0;
        };
        hashed_->advance_until(goal - generation, counters, stop, [&] { return stop() || in_debt(); });
        in_debt();
    }

    bool leave_hashlife(pace how) {
        const double start = seconds_now();
        if (!to_tiles()) {
            // Look again only after many times what this look took.
            allowance_ = std::max(most_first_allowance, 16 * (seconds_now() - start));
            credit_ = allowance_;
            return false;
        }
        lost_ = how == pace::each_generation ? 0 : allowance_;
        tiles_owed_ = 6 * lost_;
        return true;
    }

    std::shared_ptr<const rule_spec> rule_;
    plane_options options_;
    /// Exactly one of the two exists.
    std::unique_ptr<tile_plane> tiles_;
    std::unique_ptr<hash_plane> hashed_;
    bool jumped_ = false;
    /// What a generation last cost on tiles, and the population then.
    double tile_seconds_ = 0;
    double tile_population_ = 0;
    double allowance_ = most_first_allowance;
    double credit_ = most_first_allowance;
    /// The allowance that HashLife last used up, and the time that tiles must run before another try.
    double lost_ = 0;
    double tiles_owed_ = 0;
};

} // namespace

std::unique_ptr<universe> make_plane(std::shared_ptr<const rule_spec> rule, const cell_tree& cells,
                                     const plane_options& options) {
    check_within_plane(cells);
    if (options.how == plane_options::method::tiles || rule->radius() > 1 || !rule->is_uniform())
        return std::make_unique<tile_plane>(std::move(rule), cells, options);
    if (options.how == plane_options::method::hashlife)
        return std::make_unique<hash_plane>(std::move(rule), cells, options);
    return std::make_unique<adaptive_plane>(std::move(rule), cells, options);
}

} // namespace calclife
