#include "engine/tiles/tile_stepper.hpp"

#include "engine/kernels/bit_kernel.hpp"
#include "engine/kernels/byte_kernel.hpp"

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

    std::int64_t cost() const override { return kernels_.front().unless_conway() == nullptr ? 50 : 400; }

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

/// Copies the tile and its halo into the one flat run that the byte kernels expect.
class byte_stepper final : public tile_stepper {
public:
    byte_stepper(const rule_spec& rule, const instruction_set& isa)
        : rule_(&rule), isa_(&isa), draws_(rule.has_chances()), radius_(rule.radius()),
          side_(tile_layout(rule).side()), stride_(side_ + 2 * radius_),
          keep_((side_ * stride_ / simd::chunk + 1) * simd::chunk),
          before_(keep_.size() + 2 * radius_ * (stride_ + 1) + simd::chunk), after_(keep_.size()),
          nothing_(side_), kernels_(rule.transitions.size()) {
        for (std::int64_t y = 0; y < side_; ++y)
            std::fill_n(&keep_[y * stride_], side_, 0xff);
    }

    tally step(int transition, const simd::tile_batch& batch, const tile_sites& sites) override {
        byte_kernel& kernel = kernels_[transition];
        if (!kernel)
            kernel = compile_bytes(rule_->transitions[transition], *isa_);
        const std::uint8_t* present = &before_[radius_ * (stride_ + 1)];
        tally gain;
        for (simd::tile_job& job : std::span(batch.jobs, batch.size)) {
            gather(job, batch.from);
            const point position = sites.map.position(job.tile);
            kernel({present, keep_.data(), after_.data(), stride_, keep_.size()},
                   {sites.origin + point{position.x * side_, position.y * side_}, sites.generation});
            job.places = 0;
            for (std::int64_t y = 0; y < side_; ++y) {
                std::uint8_t* out = job.around[block_centre] + batch.to + y * side_;
                if (const unsigned seeing = places_seeing_difference(&after_[y * stride_], out, y)) {
                    job.places |= seeing;
                    gain += replace_row(present + y * stride_, &after_[y * stride_], out);
                }
            }
            // The next draws may change what these have left alone, so nothing within sight of a cell sleeps.
            if (draws_)
                job.places |= seen_from(job.around[block_centre] + batch.to);
            job.bands = job.places != 0 ? all_bands : 0;
        }
        return gain;
    }

    unsigned seen_from(const std::uint8_t* tile) const override {
        unsigned places = 0;
        for (std::int64_t y = 0; y < side_; ++y)
            places |= places_seeing_difference(tile + y * side_, nothing_.data(), y);
        return places;
    }

    std::int64_t cost() const override { return side_ * stride_ * (2 + radius_ / 4); }

private:
    void gather(const simd::tile_job& job, std::size_t from) {
        for (std::int64_t y = -radius_; y < side_ + radius_; ++y) {
            const std::uint8_t* const* line = &job.around[y < 0 ? 0 : y < side_ ? 3 : 6];
            const std::int64_t row = from + (y & (side_ - 1)) * side_;
            std::uint8_t* to = &before_[(y + radius_) * stride_];
            to = std::copy_n(line[0] + row + side_ - radius_, radius_, to);
            to = std::copy_n(line[1] + row, side_, to);
            std::copy_n(line[2] + row, radius_, to);
        }
    }

    tally replace_row(const std::uint8_t* present, const std::uint8_t* next, std::uint8_t* out) const {
        const std::int64_t side = side_;
        std::int16_t more_alive = 0;
        std::int16_t more_surviving = 0;
        for (std::int64_t x = 0; x < side; ++x) {
            const auto gained =
                static_cast<std::int8_t>(static_cast<int>(next[x] != 0) - static_cast<int>(out[x] != 0));
            more_alive += gained;
            more_surviving += present[x] != 0 ? gained : 0;
        }
        std::copy_n(next, side, out);
        return {more_alive - more_surviving, -more_surviving};
    }

    unsigned places_seeing_difference(const std::uint8_t* a, const std::uint8_t* b, std::int64_t y) const {
        if (std::equal(a, a + side_, b))
            return 0;
        const std::int64_t east = side_ - radius_;
        const std::int64_t left = std::equal(a, a + radius_, b) ? side_ : 0;
        const std::int64_t right = std::equal(a + east, a + side_, b + east) ? 0 : side_;
        return places_near({left, y, right - left, 1}, side_, radius_);
    }

    const rule_spec* rule_;
    const instruction_set* isa_;
    bool draws_;
    int radius_;
    std::int64_t side_;
    std::int64_t stride_;
    std::vector<std::uint8_t> keep_;
    std::vector<std::uint8_t> before_;
    std::vector<std::uint8_t> after_;
    std::vector<std::uint8_t> nothing_;
    std::vector<byte_kernel> kernels_;
};

/// Tiles start at any column, so the draws of a table with chances would not line up with their bits.
std::shared_ptr<const state_codes> codes_for_tiles(const rule_spec& rule) {
    return rule.has_chances() ? nullptr : codes_for(rule);
}

} // namespace

square_layout tile_layout(const rule_spec& rule) {
    if (fits_in_bits(rule))
        return {6, true};
    if (auto codes = codes_for_tiles(rule))
        return square_layout(std::move(codes));
    const auto radius = static_cast<unsigned>(rule.radius());
    return {radius == 1 ? 5 : std::max<int>(6, std::bit_width(radius - 1)), false};
}

std::unique_ptr<tile_stepper> make_tile_stepper(const rule_spec& rule, const instruction_set& isa) {
    if (fits_in_bits(rule))
        return std::make_unique<bit_stepper>(rule, isa);
    if (const auto codes = codes_for_tiles(rule))
        return std::make_unique<bit_plane_stepper>(rule, *codes, isa);
    return std::make_unique<byte_stepper>(rule, isa);
}

unsigned places_near(const rect& part, std::int64_t side, int radius) {
    const unsigned across = (part.x < radius ? 1U : 0U) | 2U | (part.right() > side - radius ? 4U : 0U);
    return (part.y < radius ? across : 0U) | across << 3U |
           (part.bottom() > side - radius ? across << 6U : 0U);
}

} // namespace calclife
