#pragma once

#include "analysis/cell_list.hpp"
#include "engine/dish.hpp"
#include "engine/tile_field.hpp"

#include <variant>

namespace calclife {

/// Runs a pattern on the plane for those who need its cells and population, but no ledger: in a dish for
/// as long as it can, and then on tiles. It is changed, boxed and saved at even times alone.
class bare_plane {
public:
    struct image {
        std::variant<dish::image, tile_field::image> cells;
        std::int64_t time = 0;

        std::size_t bytes() const;
    };

    /// Time 0 is generation `start`.
    bare_plane(std::shared_ptr<const rule> law, big start, const plane_options& options);

    /// Replaces the pattern, and goes back to time 0.
    void assign(const cell_list& cells);
    void assign(const image& saved);
    image save() const;
    void write(std::span<const cell> cells);

    /// Runs one generation. Returns false if interrupted.
    bool step(const interrupt& stop);

    std::int64_t time() const { return time_; }
    /// 0 or 1 generations `ago`. It is at hand for even times, and has to be counted for odd ones.
    std::int64_t population(int ago = 0) const;
    cell_list live_cells() const { return in_dish_ ? dish_->live_cells() : tiles_->live_cells(); }
    /// For a rule that `fits_in_bits`: tight boxes around all the live cells, or nothing if that would take
    /// more than `most`.
    std::optional<std::vector<rect>> extents(std::size_t most);
    grid read(const rect& extent) const { return in_dish_ ? dish_->read(extent) : tiles_->read(extent); }
    std::int64_t work() const { return in_dish_ ? dish_->work() : tiles_->work(); }

private:
    bool step_tiles(const interrupt& stop);
    tile_field& use_tiles();
    void put_on_tiles(const cell_list& cells);

    std::shared_ptr<const rule> law_;
    big start_;
    plane_options options_;
    std::optional<dish> dish_;
    std::optional<tile_field> tiles_;
    bool in_dish_ = false;
    std::int64_t time_ = 0;
    std::int64_t next_poll_ = 0;
    /// On the tiles, at the latest even time.
    std::int64_t even_population_ = 0;
};

} // namespace calclife
