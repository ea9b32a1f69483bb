#pragma once

#include "analysis/stepper/pattern_stepper.hpp"
#include "engine/tiles/tile_field.hpp"

namespace calclife {

/// The stepper that serves every rule. It computes each generation on the plane's tiles.
class tiled_stepper final : public pattern_stepper {
public:
    /// Time 0 is generation `start`.
    tiled_stepper(std::shared_ptr<const rule_spec> rule, big start, const plane_options& options);

    void assign(const cell_list& cells) override;
    saved save() const override;
    void restore(const saved_generation& copy) override;
    bool reach(std::int64_t goal, const interrupt& stop) override;

    std::int64_t time() const override { return time_; }
    std::int64_t population() const override { return population_ago(0); }
    bool was_empty() const override { return time_ > 0 && population_ago(1) == 0; }
    cell_list live_cells() const override { return tiles_.live_cells(); }
    std::int64_t work() const override { return tiles_.work(); }

    /// Sets cells, at an even time.
    void write(std::span<const cell> cells);
    const tile_field& tiles() const { return tiles_; }

private:
    std::int64_t population_ago(int generations) const;

    std::shared_ptr<const rule_spec> rule_;
    big start_;
    tile_field tiles_;
    std::int64_t time_ = 0;
    /// The population at the latest even time.
    std::int64_t even_population_ = 0;
};

} // namespace calclife
