#pragma once

#include "analysis/cell_list.hpp"
#include "engine/tile_field.hpp"

namespace calclife {

/// Runs a pattern on the plane for those who need its cells and population, but no ledger.
/// A small spaceship that is far from everything else coasts: its place is worked out, not computed.
class coasting_plane {
public:
    /// The period of the spaceships that can coast: the glider's, and the common orthogonal ones'.
    static constexpr int lap = 4;

    struct spaceship {
        std::array<cell_list, lap> phases;
        /// Around the first phase.
        rect box;
        point shift;
    };

    struct flight {
        std::shared_ptr<const spaceship> kind;
        /// Where the cells of `kind` would have had their origin at time 0.
        point origin;
    };

    struct image {
        tile_field::image tiles;
        std::vector<flight> flights;
        std::int64_t time = 0;
    };

    /// Time 0 is generation `start`.
    coasting_plane(std::shared_ptr<const rule> law, big start, const plane_options& options);

    /// Replaces the pattern, and goes back to time 0.
    void assign(const cell_list& cells);
    /// `saved` was taken at an even time.
    void assign(const image& saved);
    image save() const { return {tiles_.save(), flights_, time_}; }

    /// Runs on to `time`. Returns false if interrupted.
    bool reach(std::int64_t time, const interrupt& stop);

    std::int64_t time() const { return time_; }
    /// It is at hand at even times, and has to be counted at odd ones.
    std::int64_t population() const {
        return (time_ % 2 == 0 ? even_population_ : tiles_.population()) + coasting_[time_ % lap];
    }
    /// Whether there were no cells a generation ago, if there are none now.
    bool was_empty() const { return time_ > 0 && tiles_.population(1) == 0; }
    cell_list live_cells() const;
    std::int64_t work() const { return tiles_.work(); }

private:
    point origin_now(const flight& one) const;
    void count_coasting();
    void survey();
    /// Null unless the cells in `box` are a spaceship.
    std::shared_ptr<const spaceship> recognise(const rect& box);

    std::shared_ptr<const rule> law_;
    big start_;
    plane_options options_;
    bool can_coast_;
    tile_field tiles_;
    std::int64_t time_ = 0;
    /// On the tiles, at the latest even time.
    std::int64_t even_population_ = 0;
    std::vector<flight> flights_;
    /// The cells of all the flights, in each phase.
    std::array<std::int64_t, lap> coasting_{};
    /// By their cells, a bit each.
    std::unordered_map<std::uint64_t, std::shared_ptr<const spaceship>> shapes_;
    /// For trying shapes alone.
    std::optional<tile_field> runway_;
};

} // namespace calclife
