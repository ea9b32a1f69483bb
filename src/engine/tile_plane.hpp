#pragma once

#include "engine/plane.hpp"
#include "engine/tile_map.hpp"
#include "engine/tile_stepper.hpp"
#include "engine/work_sharer.hpp"

namespace calclife {

/// The plane as square tiles, which computes every generation, but only where something is going on.
class tile_plane final : public universe {
public:
    tile_plane(std::shared_ptr<const rule> law, const cell_tree& cells, const plane_options& options);

    /// How many tiles the live cells would take, found without making them.
    static double tiles_needed(const rule& law, const cell_tree& cells);
    static std::size_t tiles_allowed(const rule& law, std::size_t memory_cap);

    void advance(big generations, ledger& accounts, pace how, const interrupt& stop) override;
    grid read(const rect& area) const override;
    std::int64_t write(std::span<const cell> cells) override;
    cell_tree snapshot() const override;

    /// In reading order.
    std::vector<cell> live_cells() const;
    /// The tiles that have live cells, as they are: much quicker to take and put back than a snapshot.
    struct image {
        point origin;
        std::int64_t population = 0;
        std::vector<point> positions;
        std::vector<std::uint8_t> bytes;
    };
    image save() const;

    /// Both replace the whole pattern, without compiling the rule again. `cells` are in `whole_plane`, and
    /// `saved` comes from a plane with the same rule.
    void assign(std::span<const cell> cells);
    void assign(const image& saved);

    std::size_t tiles() const { return map_.size(); }
    /// All the work since the pattern was given, in the nanoseconds of `tile_stepper::cost`.
    std::int64_t work() const { return work_; }

private:
    using id = tile_map::id;

    /// What to compute in one generation: the bands of each tile, and the tiles that do not exist yet.
    struct agenda {
        /// Its size is a multiple of 8.
        std::vector<std::uint8_t> bands;
        std::vector<std::pair<point, unsigned>> absent;
    };

    /// What one thread writes to, apart from its tiles.
    struct alignas(64) lane {
        std::unique_ptr<tile_stepper> stepper;
        agenda next;
        tally gain;
    };

    std::uint8_t* cells_of(id tile) const { return map_.buffers(tile) + current_ * layout_.bytes(); }
    bool is_dead(id tile) const;
    point tile_of(point at) const;
    point place_in_tile(point at) const;
    void load(const cell_tree::nodes& content, cell_tree::id node, int level, point corner);
    id wake_at(point position, unsigned bands = all_bands);
    void stir(id tile, unsigned bands, unsigned places, agenda& due) const;
    std::int64_t set(id tile, const cell& one);
    void sweep();
    void clear();

    void prepare(int kernel);
    bool compute(int kernel, const interrupt& stop);
    void share(int kernel, std::span<simd::tile_job> tiles);
    void step_tiles(int kernel, std::span<simd::tile_job> tiles, lane& own);
    void commit(ledger& accounts);

    std::shared_ptr<const rule> law_;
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
    /// From the present cells to the other buffers, once the gains of the lanes are added.
    tally tally_;
    std::int64_t population_ = 0;
    agenda now_;
    std::vector<simd::tile_job> awake_;
    std::int64_t tile_cost_ = 0;
    std::int64_t work_ = 0;
    std::int64_t polled_at_ = 0;
    std::unique_ptr<work_sharer> sharer_;
    std::array<lane, 2> lanes_;
};

} // namespace calclife
