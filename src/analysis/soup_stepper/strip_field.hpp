#pragma once

// A field of about 670 by 510 cells for a rule that only counts, in which a sparse pattern runs about twice
// as fast as on tiles. It is cut into upright strips 28 cells wide, so that a row of a strip and two copied
// cells on each side fit in 32 bits. Each strip is cut into bands of eight rows, and a band is one vector:
//
//        strip 4           strip 5           strip 6
//     cc............cc  cc............cc  cc............cc     c: a copy of the cell in the strip beside
//     cc............cc  cc....ooo.....cc  cc............cc     } a band, awake
//     cc............cc  cc............cc  cc............cc     } a band, asleep
//
// With two copied cells, a band can run for two generations on its own strip alone. A band whose cells are
// then as they were sleeps until a neighbour changes, so still lifes and blinkers cost nothing.

#include "engine/kernels/bit_kernel.hpp"

#include <algorithm>
#include <memory>
#include <span>

namespace calclife {

/// It counts only the population. The pattern is given, changed, boxed and saved at even generations alone.
class strip_field {
public:
    using layout = simd::strip_cells;

    struct image {
        struct piece {
            int strip;
            int band;
            std::array<std::uint32_t, layout::band_rows> rows;
        };

        point origin;
        std::vector<piece> pieces;
        std::int64_t population = 0;
    };

    /// The kernel's rule only counts neighbours, and has no birth from nothing.
    strip_field(const bit_kernel& kernel, const instruction_set& isa);

    /// Each returns false, and changes nothing, if it would take more room than the field has.
    bool assign(std::span<const cell> cells);
    bool write(std::span<const cell> cells);
    bool step();

    void assign(const image& saved);
    image save() const;

    /// 0 or 1 generations `ago`. It is at hand for the even generation, and has to be counted for the odd
    /// one.
    std::int64_t population(int ago = 0) const;
    /// True if every cell is as it was two generations ago. Ask it at even generations.
    bool asleep() const { return std::ranges::count(cells_->awake, 0U) == layout::strips; }

    /// In reading order.
    std::vector<cell> live_cells() const;
    /// `area` is one of `extents`.
    grid read(const rect& area) const;
    /// Boxes that hold all the live cells between them, each as tight as can be.
    std::vector<rect> extents();
    /// All the work since the pattern was given, in the nanoseconds of `tile_stepper::cost`.
    std::int64_t work() const { return work_; }

private:
    void clear(point origin);
    bool holds(std::span<const cell> cells, point origin) const;
    void flip(int strip, int row, std::uint32_t bits);
    void wake_around(int strip, int band);
    std::uint32_t* rows_of(int strip, int band, int parity) const {
        return cells_->rows[parity] + strip * layout::pitch + band * layout::band_rows;
    }
    /// Calls `visit(strip, band)` wherever there may be a live cell, strip by strip.
    template <typename Visit>
    void for_each_band(Visit visit) const;

    bit_kernel kernel_;
    const instruction_set* isa_;
    std::unique_ptr<layout> cells_;
    /// The first cell of the first strip.
    point origin_;
    int parity_ = 0;
    std::int64_t even_population_ = 0;
    std::int64_t work_ = 0;
};

} // namespace calclife
