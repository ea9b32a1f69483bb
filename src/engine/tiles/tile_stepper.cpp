#include "engine/tiles/tile_stepper.hpp"

#include "engine/kernels/bit_kernel.hpp"
#include "engine/kernels/bit_planes.hpp"
#include "engine/kernels/wide_kernel.hpp"
#include "engine/tiles/row_stepper.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <deque>
#include <numeric>

namespace calclife {

namespace {

unsigned seen_from_bits(const std::uint8_t* plane) {
    std::array<std::uint64_t, simd::tile_side> rows; // NOLINT: filled at once.
    std::memcpy(rows.data(), plane, sizeof rows);
    const auto across = [](std::uint64_t row) {
        return static_cast<unsigned>((row & 1U) | (row != 0 ? 2U : 0U) | row >> 63U << 2U);
    };
    const std::uint64_t any = std::reduce(rows.begin(), rows.end(), std::uint64_t{0}, std::bit_or());
    return across(rows.front()) | across(any) << 3U | across(rows.back()) << 6U;
}

class bit_stepper final : public tile_stepper {
public:
    bit_stepper(const rule_spec& rule, const instruction_set& isa) : isa_(&isa) {
        for (const transition& step : rule.transitions)
            kernels_.emplace_back(step);
    }

    tally step(int transition, const simd::tile_batch& batch, const tile_sites& /*sites*/) override {
        const simd::changes gain = isa_->step_tiles(batch, kernels_[transition].unless_conway());
        return {gain.births, gain.deaths};
    }

    unsigned seen_from(const std::uint8_t* tile) const override { return seen_from_bits(tile); }

    std::int64_t cost() const override {
        const bit_kernel& first = kernels_.front();
        return first.unless_conway() == nullptr ? 50 : first.logic().only_counts ? 70 : 400;
    }

private:
    const instruction_set* isa_;
    std::vector<bit_kernel> kernels_;
};

class bit_plane_stepper final : public tile_stepper {
public:
    bit_plane_stepper(const rule_spec& rule, const state_codes& codes, const instruction_set& isa)
        : isa_(&isa), planes_(codes.planes) {
        for (const transition& step : rule.transitions)
            kernels_.emplace_back(rule, step, codes);
    }

    tally step(int transition, const simd::tile_batch& batch, const tile_sites& /*sites*/) override {
        const simd::changes gain = isa_->step_tile_planes(batch, kernels_[transition].program());
        return {gain.births, gain.deaths};
    }

    unsigned seen_from(const std::uint8_t* tile) const override {
        unsigned places = 0;
        for (std::size_t plane = 0; plane < planes_; ++plane)
            places |= seen_from_bits(tile + plane * simd::tile_side * sizeof(std::uint64_t));
        return places;
    }

    std::int64_t cost() const override {
        return 200 + 10 * static_cast<std::int64_t>(kernels_.front().program().gate_count);
    }

private:
    const instruction_set* isa_;
    std::size_t planes_;
    std::deque<bit_plane_kernel> kernels_;
};

/// Tiles start at any column, so the draws of a table with chances would not line up with their bits.
std::shared_ptr<const state_codes> codes_for_tiles(const rule_spec& rule) {
    return rule.has_chances() ? nullptr : codes_for(rule);
}

} // namespace

square_layout tile_layout(const rule_spec& rule) {
    if (fits_in_bits(rule) || is_wide_on_bits(rule))
        return {6, true};
    if (auto codes = codes_for_tiles(rule))
        return square_layout(std::move(codes));
    const auto radius = static_cast<unsigned>(rule.radius());
    return {radius == 1 ? 5 : std::max<int>(6, std::bit_width(radius - 1)), false};
}

std::unique_ptr<tile_stepper> make_tile_stepper(const rule_spec& rule, const instruction_set& isa) {
    if (fits_in_bits(rule))
        return std::make_unique<bit_stepper>(rule, isa);
    if (is_wide_on_bits(rule))
        return make_wide_bit_stepper(rule, isa);
    if (const auto codes = codes_for_tiles(rule))
        return std::make_unique<bit_plane_stepper>(rule, *codes, isa);
    return make_byte_stepper(rule, isa);
}

unsigned places_near(const rect& part, std::int64_t side, int radius) {
    const unsigned across = (part.x < radius ? 1U : 0U) | 2U | (part.right() > side - radius ? 4U : 0U);
    return (part.y < radius ? across : 0U) | across << 3U |
           (part.bottom() > side - radius ? across << 6U : 0U);
}

} // namespace calclife
