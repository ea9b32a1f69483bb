#pragma once

#include "analysis/bare_plane.hpp"

namespace calclife {

/// A `bare_plane` on which a small spaceship that is far from everything else coasts: its place is worked
/// out, not computed.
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

    struct image : bare_plane::image {
        std::vector<flight> flights;
    };

    /// Time 0 is generation `start`.
    coasting_plane(std::shared_ptr<const rule> law, big start, const plane_options& options);

    /// Replaces the pattern, and goes back to time 0.
    void assign(const cell_list& cells);
    /// `saved` was taken at an even time.
    void assign(const image& saved);
    image save() const { return {ground_.save(), flights_}; }

    /// Runs on to that time. Returns false if interrupted.
    bool reach(std::int64_t goal, const interrupt& stop);

    std::int64_t time() const { return ground_.time(); }
    /// It is at hand at even times, and has to be counted at odd ones.
    std::int64_t population() const { return ground_.population() + coasting_[time() % lap]; }
    /// Whether there were no cells a generation ago, if there are none now.
    bool was_empty() const { return time() > 0 && ground_.population(1) == 0; }
    cell_list live_cells() const;
    std::int64_t work() const { return ground_.work(); }

private:
    point origin_now(const flight& one) const;
    void count_coasting();
    void survey();
    /// Null unless the cells in `box` are a spaceship.
    std::shared_ptr<const spaceship> recognise(const rect& box);

    std::shared_ptr<const rule> law_;
    plane_options options_;
    bool can_coast_;
    bare_plane ground_;
    std::vector<flight> flights_;
    /// The time of a survey that no flight needs.
    std::int64_t spared_survey_ = -1;
    /// The cells of all the flights, in each phase.
    std::array<std::int64_t, lap> coasting_{};
    /// By their cells, a bit each.
    std::unordered_map<std::uint64_t, std::shared_ptr<const spaceship>> shapes_;
    /// For trying shapes alone.
    std::optional<tile_field> runway_;
};

} // namespace calclife
