#include "analysis/soup_stepper/strip_field.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace calclife {

namespace {

using layout = strip_field::layout;

constexpr point field_size{layout::strips * layout::strip_width, layout::bands* layout::band_rows};
constexpr rect within_rim{layout::strip_width, layout::band_rows, field_size.x - 2 * layout::strip_width,
                          field_size.y - 2 * layout::band_rows};

auto pairs_of(const std::uint32_t* rows) {
    std::array<std::uint64_t, layout::band_rows / 2> pairs{};
    std::memcpy(pairs.data(), rows, sizeof pairs);
    return pairs;
}

/// The bits that any row of a band has.
std::uint32_t columns_of(const std::uint32_t* rows) {
    const auto pairs = pairs_of(rows);
    const std::uint64_t any = pairs[0] | pairs[1] | pairs[2] | pairs[3];
    return static_cast<std::uint32_t>(any | any >> 32U);
}

/// A bit for each row of a band that has a live cell.
unsigned live_rows(const std::uint32_t* rows) {
    unsigned found = 0;
    for (int row = 0; row < layout::band_rows; ++row)
        found |= static_cast<unsigned>((rows[row] & layout::own_bits) != 0) << row;
    return found;
}

} // namespace

strip_field::strip_field(const bit_kernel& kernel, const instruction_set& isa)
    : kernel_(kernel), isa_(&isa), cells_(std::make_unique<layout>()) {}

template <typename Visit>
void strip_field::for_each_band(Visit visit) const {
    for (int strip = 0; strip < layout::strips; ++strip)
        for (std::uint64_t bands = cells_->used[strip] | cells_->awake[strip]; bands != 0; bands &= bands - 1)
            visit(strip, std::countr_zero(bands));
}

void strip_field::clear(point origin) {
    for_each_band([&](int strip, int band) {
        for (const int parity : {0, 1})
            std::fill_n(rows_of(strip, band, parity), layout::band_rows, 0);
    });
    std::fill_n(cells_->used, layout::strips, 0);
    std::fill_n(cells_->awake, layout::strips, 0);
    origin_ = origin;
    parity_ = 0;
    even_population_ = work_ = 0;
}

bool strip_field::holds(std::span<const cell> cells, point origin) const {
    return std::all_of(cells.begin(), cells.end(),
                       [&](const cell& one) { return within_rim.contains(one.at - origin); });
}

void strip_field::flip(int strip, int row, std::uint32_t bits) {
    std::uint32_t* const own = rows_of(strip, 0, 0) + row;
    *own ^= bits;
    own[-layout::pitch] ^= bits << layout::strip_width;
    own[layout::pitch] ^= bits >> layout::strip_width;
}

void strip_field::wake_around(int strip, int band) {
    for (int side = -1; side <= 1; ++side)
        cells_->awake[strip + side] |= std::uint64_t{7} << (band - 1);
}

bool strip_field::assign(std::span<const cell> cells) {
    // The middle of the pattern goes to the middle of a strip.
    const point both = cells.empty() ? point{} : cells.front().at + cells.back().at;
    const point origin{(both.x - field_size.x - layout::strip_width) / 2, (both.y - field_size.y) / 2};
    if (!holds(cells, origin))
        return false;
    clear(origin);
    return write(cells);
}

bool strip_field::write(std::span<const cell> cells) {
    if (!holds(cells, origin_))
        return false;
    for (const cell& one : cells) {
        const auto x = static_cast<int>(one.at.x - origin_.x);
        const auto row = static_cast<int>(one.at.y - origin_.y);
        const int strip = x / layout::strip_width;
        const std::uint32_t bit = 1U << (x % layout::strip_width + layout::margin);
        if (((rows_of(strip, 0, 0)[row] & bit) != 0) == (one.value != 0))
            continue;
        flip(strip, row, bit);
        wake_around(strip, row / layout::band_rows);
        even_population_ += one.value != 0 ? 1 : -1;
    }
    return true;
}

bool strip_field::step() {
    if (parity_ != 0)
        even_population_ += isa_->step_strips_to_even(*cells_, kernel_.unless_conway());
    else if (!isa_->step_strips_to_odd(*cells_, kernel_.unless_conway()))
        return false;
    parity_ ^= 1;
    work_ += 10 + 5 * static_cast<std::int64_t>(cells_->due_count);
    return true;
}

void strip_field::assign(const image& saved) {
    clear(saved.origin);
    for (const image::piece& piece : saved.pieces) {
        for (int row = 0; row < layout::band_rows; ++row)
            flip(piece.strip, piece.band * layout::band_rows + row, piece.rows[row] & layout::own_bits);
        wake_around(piece.strip, piece.band);
    }
    even_population_ = saved.population;
}

strip_field::image strip_field::save() const {
    image saved{.origin = origin_, .population = even_population_};
    saved.pieces.reserve(24);
    for_each_band([&](int strip, int band) {
        const std::uint32_t* rows = rows_of(strip, band, 0);
        if ((columns_of(rows) & layout::own_bits) != 0)
            std::copy_n(rows, layout::band_rows,
                        saved.pieces.emplace_back(image::piece{strip, band}).rows.begin());
    });
    return saved;
}

std::int64_t strip_field::population(int ago) const {
    if (parity_ == ago)
        return even_population_;
    std::int64_t count = 0;
    for_each_band([&](int strip, int band) {
        for (const std::uint64_t pair : pairs_of(rows_of(strip, band, 1)))
            count += std::popcount(pair & layout::own_bits * 0x100000001ULL);
    });
    return count;
}

std::vector<cell> strip_field::live_cells() const {
    // For each row, a bit for each strip with a live cell there.
    std::array<std::uint32_t, field_size.y> strips_of{};
    std::uint64_t bands = 0;
    for_each_band([&](int strip, int band) {
        const std::uint32_t* rows = rows_of(strip, band, parity_);
        for (int row = 0; row < layout::band_rows; ++row)
            strips_of[band * layout::band_rows + row] |=
                (rows[row] & layout::own_bits) != 0 ? 1U << strip : 0;
        bands |= std::uint64_t{1} << band;
    });
    std::vector<cell> live;
    live.reserve(even_population_ + 16);
    for (; bands != 0; bands &= bands - 1)
        for (int y = std::countr_zero(bands) * layout::band_rows, end = y + layout::band_rows; y < end; ++y)
            for (std::uint32_t strips = strips_of[y]; strips != 0; strips &= strips - 1) {
                const int strip = std::countr_zero(strips);
                const point first = origin_ + point{strip * layout::strip_width - layout::margin, y};
                for (std::uint32_t bits = rows_of(strip, 0, parity_)[y] & layout::own_bits; bits != 0;
                     bits &= bits - 1) {
                    cell& one = live.emplace_back();
                    one.at = {first.x + std::countr_zero(bits), first.y};
                    one.value = 1;
                }
            }
    return live;
}

grid strip_field::read(const rect& area) const {
    const point corner = area.corner() - origin_;
    const std::uint32_t* rows =
        rows_of(static_cast<int>(corner.x / layout::strip_width), 0, parity_) + corner.y;
    grid part(area.width, area.height);
    for (std::int64_t y = 0; y < area.height; ++y)
        for (std::int64_t x = 0; x < area.width; ++x)
            part[{x, y}] = rows[y] >> (corner.x % layout::strip_width + layout::margin + x) & 1U;
    return part;
}

/// One for each run of bands in a strip. On the way, it forgets the bands that are dead.
std::vector<rect> strip_field::extents() {
    std::array<std::uint64_t, layout::strips> alive{};
    for_each_band([&](int strip, int band) {
        const std::uint32_t even = columns_of(rows_of(strip, band, 0));
        const bool blank = (even | columns_of(rows_of(strip, band, 1))) == 0;
        cells_->used[strip] &= ~(static_cast<std::uint64_t>(blank) << band);
        alive[strip] |= static_cast<std::uint64_t>((even & layout::own_bits) != 0) << band;
    });
    std::vector<rect> boxes;
    boxes.reserve(30);
    for (int strip = 0; strip < layout::strips; ++strip)
        for (std::uint64_t bands = alive[strip]; bands != 0; bands &= bands + (bands & -bands)) {
            const int first = std::countr_zero(bands);
            const int last = first + std::countr_one(bands >> first) - 1;
            std::uint32_t columns = 0;
            for (int band = first; band <= last; ++band)
                columns |= columns_of(rows_of(strip, band, 0)) & layout::own_bits;
            const int left = std::countr_zero(columns);
            const int top = first * layout::band_rows + std::countr_zero(live_rows(rows_of(strip, first, 0)));
            const int bottom = last * layout::band_rows + std::bit_width(live_rows(rows_of(strip, last, 0)));
            boxes.push_back({origin_.x + strip * layout::strip_width - layout::margin + left, origin_.y + top,
                             std::bit_width(columns) - left, bottom - top});
        }
    return boxes;
}

} // namespace calclife
