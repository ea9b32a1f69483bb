// The steppers for rules of any radius, which compute a tile in runs of whole rows.
//
// Such a rule may see further than a band is high. So the bands that these steppers wake are those in which
// cells have changed, and they compute every row within the radius of a band that is awake. A change in the
// tile above or below wakes the band that faces it, whose surroundings hold every row that sees the change.

#include "engine/tiles/row_stepper.hpp"

#include "engine/kernels/byte_kernel.hpp"
#include "engine/kernels/wide_kernel.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace calclife {

namespace {

/// Where some cells lie in a tile. Each band has a word, whose bits stand for parts of its width.
using band_marks = std::array<std::uint64_t, simd::tile_part::bands>;

class row_stepper : public tile_stepper {
public:
    tally step(int transition, const simd::tile_batch& batch, const tile_sites& sites) final {
        tally gain;
        for (simd::tile_job& job : std::span(batch.jobs, batch.size)) {
            const point position = sites.map.position(job.tile);
            const point corner = sites.origin + point{position.x * side_, position.y * side_};
            simd::tile_part part{job.around, batch.from, batch.to, side_, radius_};
            band_marks changed{};
            for (unsigned awake = job.bands; awake != 0;) {
                take_rows(awake, part);
                const simd::changes more =
                    step_rows(transition, part, {corner + point{0, part.top}, sites.generation}, changed);
                gain += {more.births, more.deaths};
            }
            // The next draws may change what these have left alone, so nothing within sight of a cell sleeps.
            if (draws_)
                mark_live_cells(job.around[block_centre] + batch.to, changed);
            job.bands = bands_of(changed);
            job.places = places_seeing(changed);
        }
        return gain;
    }

    unsigned seen_from(const std::uint8_t* tile) const final {
        band_marks live{};
        mark_live_cells(tile, live);
        return places_seeing(live);
    }

protected:
    /// `west` and `east` are the marks of the columns that the tile on that side can see.
    row_stepper(const rule_spec& rule, std::uint64_t west, std::uint64_t east)
        : radius_(rule.radius()), side_(static_cast<int>(tile_layout(rule).side())),
          band_rows_(side_ / simd::tile_part::bands), draws_(rule.has_chances()), west_(west), east_(east) {}

    virtual simd::changes step_rows(int transition, const simd::tile_part& part, const site& first,
                                    band_marks& changed) = 0;
    virtual void mark_live_cells(const std::uint8_t* tile, band_marks& marks) const = 0;

    int radius_;
    int side_;
    int band_rows_;

private:
    /// Takes the first bands out of `awake`, up to a gap that is worth leaving out.
    void take_rows(unsigned& awake, simd::tile_part& part) const {
        const auto top = [&] { return std::countr_zero(awake) * band_rows_ - radius_; };
        part.top = std::max(0, top());
        do {
            const unsigned carried = awake + (awake & -awake);
            part.bottom = std::min(side_, std::countr_zero(carried) * band_rows_ + radius_);
            awake &= carried;
        } while (awake != 0 && top() <= part.bottom + radius_);
    }

    static unsigned bands_of(const band_marks& marks) {
        unsigned bands = 0;
        for (std::size_t band = 0; band < marks.size(); ++band)
            bands |= (marks[band] != 0 ? 1U : 0U) << band;
        return bands;
    }

    unsigned places_seeing(const band_marks& marks) const {
        const auto across = [&](std::span<const std::uint64_t> bands) {
            std::uint64_t all = 0;
            for (const std::uint64_t band : bands)
                all |= band;
            return ((all & west_) != 0 ? 1U : 0U) | (all != 0 ? 2U : 0U) | ((all & east_) != 0 ? 4U : 0U);
        };
        const std::span<const std::uint64_t> all = marks;
        const std::size_t near = (radius_ + band_rows_ - 1) / band_rows_;
        return across(all.first(near)) | across(all) << 3U | across(all.last(near)) << 6U;
    }

    bool draws_;
    std::uint64_t west_;
    std::uint64_t east_;
};

/// Copies the rows and their halo into the one flat run that the byte kernels expect, and the results back.
class byte_stepper final : public row_stepper {
public:
    byte_stepper(const rule_spec& rule, const instruction_set& isa)
        : row_stepper(rule, west_mark, east_mark), rule_(&rule), isa_(&isa), stride_(side_ + 2 * radius_),
          keep_(side_ * stride_ + simd::chunk),
          before_(keep_.size() + 2 * radius_ * (stride_ + 1) + simd::chunk), after_(keep_.size()),
          column_marks_(side_), kernels_(rule.transitions.size()) {
        for (int i = 0; i < side_; ++i) {
            std::fill_n(&keep_[i * stride_], side_, 0xff);
            column_marks_[i] =
                any_mark | (i < radius_ ? west_mark : 0) | (i >= side_ - radius_ ? east_mark : 0);
        }
    }

    std::int64_t cost() const override { return side_ * stride_ * (2 + radius_ / 4); }

private:
    static constexpr std::uint8_t west_mark = 1;
    static constexpr std::uint8_t any_mark = 2;
    static constexpr std::uint8_t east_mark = 4;

    simd::changes step_rows(int transition, const simd::tile_part& part, const site& first,
                            band_marks& changed) override {
        byte_kernel& kernel = kernels_[transition];
        if (!kernel)
            kernel = compile_bytes(rule_->transitions[transition], *isa_);
        std::uint8_t* present = &before_[radius_ * (stride_ + 1)];
        const std::size_t size = (part.bottom - part.top) * stride_;
        isa_->gather_rows(part, present);
        kernel({present, &keep_[side_ * stride_ - size], after_.data(), stride_,
                (size + simd::chunk - 1) / simd::chunk * simd::chunk},
               first);
        return isa_->replace_rows(part, present, after_.data(), column_marks_.data(), changed.data());
    }

    void mark_live_cells(const std::uint8_t* tile, band_marks& marks) const override {
        const std::uint8_t* columns = column_marks_.data();
        const int side = side_;
        for (std::uint64_t& band : marks) {
            std::uint8_t found = 0;
            for (int y = 0; y < band_rows_; ++y, tile += side)
                for (int x = 0; x < side; ++x)
                    found |= columns[x] & (tile[x] != 0 ? 0xff : 0);
            band |= found;
        }
    }

    const rule_spec* rule_;
    const instruction_set* isa_;
    std::int64_t stride_;
    std::vector<std::uint8_t> keep_;
    std::vector<std::uint8_t> before_;
    std::vector<std::uint8_t> after_;
    std::vector<std::uint8_t> column_marks_;
    std::vector<byte_kernel> kernels_;
};

/// The mark of a column is its own bit.
class wide_bit_stepper final : public row_stepper {
public:
    wide_bit_stepper(const rule_spec& rule, const instruction_set& isa)
        : row_stepper(rule, ~(~0ULL << rule.radius()), ~(~0ULL >> rule.radius())), isa_(&isa) {
        for (const transition& step : rule.transitions)
            plans_.emplace_back(std::get<wide_count>(step));
    }

    std::int64_t cost() const override {
        return 1000 + 100 * static_cast<std::int64_t>(plans_.front().plain().stretch_count);
    }

private:
    simd::changes step_rows(int transition, const simd::tile_part& part, const site& /*first*/,
                            band_marks& changed) override {
        return isa_->step_wide_rows(part, plans_[transition].plain(), changed.data());
    }

    void mark_live_cells(const std::uint8_t* tile, band_marks& marks) const override {
        for (std::size_t y = 0; y < simd::tile_side; ++y) {
            std::uint64_t row = 0;
            std::memcpy(&row, tile + y * sizeof row, sizeof row);
            marks[y / simd::band_rows] |= row;
        }
    }

    const instruction_set* isa_;
    std::vector<wide_plan> plans_;
};

} // namespace

std::unique_ptr<tile_stepper> make_byte_stepper(const rule_spec& rule, const instruction_set& isa) {
    return std::make_unique<byte_stepper>(rule, isa);
}

std::unique_ptr<tile_stepper> make_wide_bit_stepper(const rule_spec& rule, const instruction_set& isa) {
    return std::make_unique<wide_bit_stepper>(rule, isa);
}

} // namespace calclife
