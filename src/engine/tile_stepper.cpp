#include "engine/tile_stepper.hpp"

#include "engine/bit_kernel.hpp"
#include "engine/byte_kernel.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace calclife {

namespace {

class bit_stepper final : public tile_stepper {
public:
    bit_stepper(const rule& law, const instruction_set& isa) : isa_(&isa) {
        for (const transition& step : law.transitions)
            kernels_.emplace_back(step, isa);
    }

    simd::tile_report step(int transition, const tile_block& around, std::uint8_t* out) override {
        const bit_kernel& kernel = kernels_[transition];
        return isa_->step_tile(around.data(), out, kernel.is_conway() ? nullptr : &kernel.logic());
    }

    unsigned seen_from(const std::uint8_t* tile) const override {
        unsigned places = 0;
        for (int y = 0; y < simd::tile_side; ++y) {
            std::uint64_t row = 0;
            std::memcpy(&row, tile + y * sizeof row, sizeof row);
            if (row != 0) {
                const int left = std::countr_zero(row);
                places |= places_near({left, y, static_cast<int>(std::bit_width(row)) - left, 1},
                                      simd::tile_side, 1);
            }
        }
        return places;
    }

    std::int64_t cost() const override { return kernels_.front().is_conway() ? 50 : 400; }

private:
    const instruction_set* isa_;
    std::vector<bit_kernel> kernels_;
};

/// Copies the tile and its halo into the one flat run that the byte kernels expect.
class byte_stepper final : public tile_stepper {
public:
    byte_stepper(const rule& law, const instruction_set& isa)
        : law_(&law), isa_(&isa), radius_(law.radius()), side_(tile_layout(law).side()),
          stride_(side_ + 2 * radius_), keep_((side_ * stride_ / simd::chunk + 1) * simd::chunk),
          before_(keep_.size() + 2 * radius_ * (stride_ + 1) + simd::chunk), after_(keep_.size()),
          nothing_(side_), kernels_(law.transitions.size()) {
        for (std::int64_t y = 0; y < side_; ++y)
            std::fill_n(&keep_[y * stride_], side_, 0xff);
    }

    simd::tile_report step(int transition, const tile_block& around, std::uint8_t* out) override {
        for (std::int64_t y = -radius_; y < side_ + radius_; ++y) {
            const std::uint8_t* const* line = &around[y < 0 ? 0 : y < side_ ? 3 : 6];
            const std::int64_t row = (y & (side_ - 1)) * side_;
            std::uint8_t* to = &before_[(y + radius_) * stride_];
            to = std::copy_n(line[0] + row + side_ - radius_, radius_, to);
            to = std::copy_n(line[1] + row, side_, to);
            std::copy_n(line[2] + row, radius_, to);
        }
        byte_kernel& kernel = kernels_[transition];
        if (!kernel)
            kernel = compile_bytes(law_->transitions[transition], *isa_);
        const tally made =
            kernel({&before_[radius_ * (stride_ + 1)], keep_.data(), after_.data(), stride_, keep_.size()});
        unsigned stirred = 0;
        for (std::int64_t y = 0; y < side_; ++y) {
            stirred |= places_seeing_difference(&after_[y * stride_], out + y * side_, y);
            std::copy_n(&after_[y * stride_], side_, out + y * side_);
        }
        return {static_cast<std::int32_t>(made.births), static_cast<std::int32_t>(made.deaths), stirred};
    }

    unsigned seen_from(const std::uint8_t* tile) const override {
        unsigned places = 0;
        for (std::int64_t y = 0; y < side_; ++y)
            places |= places_seeing_difference(tile + y * side_, nothing_.data(), y);
        return places;
    }

    std::int64_t cost() const override { return side_ * stride_ * (2 + radius_ / 4); }

private:
    unsigned places_seeing_difference(const std::uint8_t* a, const std::uint8_t* b, std::int64_t y) const {
        if (std::equal(a, a + side_, b))
            return 0;
        const std::int64_t east = side_ - radius_;
        const std::int64_t left = std::equal(a, a + radius_, b) ? side_ : 0;
        const std::int64_t right = std::equal(a + east, a + side_, b + east) ? 0 : side_;
        return places_near({left, y, right - left, 1}, side_, radius_);
    }

    const rule* law_;
    const instruction_set* isa_;
    int radius_;
    std::int64_t side_;
    std::int64_t stride_;
    std::vector<std::uint8_t> keep_;
    std::vector<std::uint8_t> before_;
    std::vector<std::uint8_t> after_;
    std::vector<std::uint8_t> nothing_;
    std::vector<byte_kernel> kernels_;
};

} // namespace

square_layout tile_layout(const rule& law) {
    if (fits_in_bits(law))
        return {6, true};
    const auto radius = static_cast<unsigned>(law.radius());
    return {radius == 1 ? 5 : std::max<int>(6, std::bit_width(radius - 1)), false};
}

std::unique_ptr<tile_stepper> make_tile_stepper(const rule& law, const instruction_set& isa) {
    if (fits_in_bits(law))
        return std::make_unique<bit_stepper>(law, isa);
    return std::make_unique<byte_stepper>(law, isa);
}

unsigned places_near(const rect& part, std::int64_t side, int radius) {
    const unsigned across = (part.x < radius ? 1U : 0U) | 2U | (part.right() > side - radius ? 4U : 0U);
    return (part.y < radius ? across : 0U) | across << 3U |
           (part.bottom() > side - radius ? across << 6U : 0U);
}

} // namespace calclife
