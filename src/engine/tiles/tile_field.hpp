#pragma once

#include "engine/plane_limits.hpp"
#include "engine/tiles/tile_map.hpp"
#include "engine/tiles/tile_stepper.hpp"
#include "engine/tiles/work_sharer.hpp"

namespace calclife {

/// The cells of the plane in square tiles, for the present generation and the one before it. Only what may
/// change is computed. Keeping count from what `compute` and `write` report is left to the caller.
class tile_field {
public:
    tile_field(std::shared_ptr<const rule_spec> rule, const cell_tree& cells, const plane_options& options);

    /// How many tiles the live cells would take, found without making them.
    static double tiles_needed(const rule_spec& rule, const cell_tree& cells);
    static std::size_t tiles_allowed(const rule_spec& rule, std::size_t memory_cap);

    /// Replaces the generation before `generation` with the one after it. Returns by how much the births and
    /// deaths from the present cells to the new ones exceed those to the cells replaced, as far as `counts`
    /// asks. Returns nothing if interrupted, and the next call goes on from there.
    std::optional<tally> compute(big generation, simd::counting counts, const interrupt& stop);
    /// Makes the generation that has been computed the present one.
    void commit();
    /// Returns by how much the births and deaths from the present generation to the one before have grown.
    tally write(std::span<const cell> cells);

    grid read(const rect& area) const;
    cell_tree snapshot() const;
    /// Counted afresh, 0 or 1 generations `ago`.
    std::int64_t population(int ago = 0) const;
    /// In reading order.
    std::vector<cell> live_cells() const;
    /// For a rule that `fits_in_bits`: the box around the live cells of each tile that has any.
    std::vector<rect> extents() const;
    /// The tiles that have live cells, as they are: much quicker to take and put back than a snapshot.
    struct image {
        point origin;
        std::vector<point> positions;
        std::vector<std::uint8_t> bytes;
    };
    image save() const;

    /// Both replace the whole pattern, with nothing before it and without compiling the rule again. `cells`
    /// are in `whole_plane`, and `saved` comes from a plane with the same rule.
    void assign(std::span<const cell> cells);
    void assign(const image& saved);

    std::size_t tiles() const { return map_.size(); }
    /// All the work since the pattern was given, in the nanoseconds of `tile_stepper::cost`.
    std::int64_t work() const { return work_; }

private:
    using id = tile_map::id;

    /// What to compute in one generation: the bands of each tile, and the tiles that do not exist yet.
    struct work_list {
        /// Its size is a multiple of 4.
        std::vector<std::uint16_t> bands;
        std::vector<std::pair<point, unsigned>> absent;
    };

    /// What one thread writes to, apart from its tiles.
    struct alignas(64) lane {
        std::unique_ptr<tile_stepper> stepper;
        work_list next;
        tally gain;
    };

    std::uint8_t* cells_of(id tile, int ago = 0) const {
        return map_.buffers(tile) + (current_ ^ ago) * layout_.bytes();
    }
    bool is_dead(id tile) const;
    point tile_of(point at) const;
    point place_in_tile(point at) const;
    void load(const cell_tree::nodes& content, cell_tree::id node, int level, point corner);
    id wake_at(point position, unsigned bands = all_bands);
    void wake_around(id tile, unsigned bands, unsigned places, work_list& due) const;
    void sweep();
    void clear();

    void prepare(int kernel);
    bool step_awake(int kernel, const interrupt& stop);
    void share(int kernel, std::span<simd::tile_job> tiles);
    void step_tiles(int kernel, std::span<simd::tile_job> tiles, lane& own);

    std::shared_ptr<const rule_spec> rule_;
    plane_options options_;
    square_layout layout_;
    /// The corner of the tile at position (0, 0).
    point origin_;
    tile_map map_;
    std::size_t allowed_;
    std::size_t sweep_at_ = 0;
    /// The buffer that holds the present generation.
    int current_ = 0;
    /// The transition that last read each buffer.
    std::array<int, 2> applied_{-1, -1};
    simd::counting counts_ = simd::counting::births_and_deaths;
    big generation_ = 0;
    work_list now_;
    std::vector<simd::tile_job> jobs_;
    std::span<simd::tile_job> awake_;
    std::int64_t tile_cost_ = 0;
    std::int64_t work_ = 0;
    std::int64_t polled_at_ = 0;
    std::unique_ptr<work_sharer> sharer_;
    std::array<lane, 2> lanes_;
};

} // namespace calclife
