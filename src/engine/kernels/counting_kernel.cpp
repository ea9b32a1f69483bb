#include "engine/chance.hpp"
#include "engine/kernels/byte_kernel.hpp"

#include <algorithm>
#include <memory>
#include <optional>

namespace calclife {

namespace {

template <std::size_t size>
std::vector<simd::interval> intervals_of(const std::bitset<size>& members) {
    std::vector<simd::interval> intervals;
    for (std::size_t value = 0; value < size; ++value) {
        if (!members[value])
            continue;
        if (value > 0 && members[value - 1])
            ++intervals.back().span;
        else
            intervals.push_back({static_cast<std::uint8_t>(value), 0});
    }
    return intervals;
}

/// The values of a row's counter that match. For a share, the live neighbours are the second count.
std::bitset<256> accepted_counts(const rule_row& row) {
    std::bitset<256> accepted;
    for (int live = 0; live <= (row.share ? 8 : 0); ++live)
        for (int count = 0; count <= 8; ++count)
            accepted[count + live * simd::second_count] = row.accepts(count, live);
    return row.looks_around() ? accepted : accepted.set();
}

/// Bytes that are not cleared.
std::unique_ptr<std::uint8_t[]> scratch(std::size_t size) {
    return size == 0 ? nullptr : std::make_unique_for_overwrite<std::uint8_t[]>(size);
}

/// The draws of one row of a table, for one strip of cells at a time.
class row_draws {
public:
    explicit row_draws(const rule_row& row) : number_(row.draw_number) {
        for (std::size_t count = 0; count < chances_.size(); ++count) {
            chances_[count] = row.chance_with(static_cast<int>(count));
            plain_.bars[count] = std::min<std::uint64_t>(chances_[count] >> 24U, 0xff);
        }
        plain_.context = this;
        plain_.wins = [](const void* self, std::size_t at, int count) {
            return static_cast<const row_draws*>(self)->wins(at, count);
        };
    }
    row_draws(const row_draws&) = delete;
    row_draws& operator=(const row_draws&) = delete;

    const simd::draw* plain() const { return &plain_; }

    int number() const { return number_; }

    /// The strip is `size` cells from `start` on, in a view whose first cell is at `first`. `bytes` has room
    /// for those, and for a line and a chunk on each side. With `filled`, another row has put these draws
    /// there.
    void prepare(const instruction_set& isa, std::int64_t seed, const site& first, std::int64_t stride,
                 std::int64_t start, std::int64_t size, std::uint8_t* bytes, bool filled) {
        lots_.emplace(seed, first.generation, number_);
        corner_ = first.at;
        stride_ = stride;
        start_ = start;
        plain_.top_bytes = bytes;
        for (std::int64_t y = start / stride; !filled && y * stride < start + size; ++y)
            isa.draw_line(bytes + y * stride - start, stride, corner_.x, corner_.y + y, lots_->key());
    }

private:
    bool wins(std::size_t at, int count) const {
        const auto index = static_cast<std::uint32_t>(start_ + at);
        return lots_->wins(corner_ + point{index % stride_, index / stride_}, chances_[count]);
    }

    int number_;
    std::array<std::uint64_t, 9> chances_{};
    simd::draw plain_{};
    std::optional<lottery> lots_;
    point corner_;
    std::uint32_t stride_ = 1;
    std::int64_t start_ = 0;
};

class counting_kernel {
public:
    counting_kernel(const counting_table& table, const instruction_set& isa)
        : isa_(&isa), seed_(table.random_seed) {
        for (const rule_row& row : table.rule_rows) {
            const bool constant = row.result == rule_row::outcome::become;
            const auto old_mask = static_cast<std::uint8_t>(constant ? 0 : 0xff);
            // A row that takes any count can go by the one that is at hand.
            const std::uint16_t counter =
                row.looks_around() || boxes_.empty() ? counter_for(row) : boxes_.back().counter;
            const simd::draw* lot =
                row.draws() ? draws_.emplace_back(std::make_shared<row_draws>(row))->plain() : nullptr;
            for (const simd::interval states : intervals_of(row.from))
                for (const simd::interval counts : intervals_of(accepted_counts(row)))
                    boxes_.push_back({states, counts, old_mask, row.apply(0), counter, lot});
        }
    }

    /// Works in strips, so that the flags stay in the cache and take little memory however many sets count.
    tally operator()(const simd::byte_view& view, const site& first) {
        const std::size_t strip =
            std::max<std::size_t>(draws_.empty() ? 256 : 16, 8 * view.stride / simd::chunk) * simd::chunk;
        tally made;
        for (std::size_t at = 0; at < view.size; at += strip) {
            const std::size_t size = std::min(strip, view.size - at);
            // It is not kept, since a rule may have thousands of phases, each with its kernel.
            const std::size_t each = size + 2 * view.stride + simd::chunk;
            const auto drawn = scratch(each * draws_.size());
            for (std::size_t i = 0; i < draws_.size(); ++i) {
                const auto same = static_cast<std::size_t>(
                    std::ranges::find(draws_, draws_[i]->number(), &row_draws::number) - draws_.begin());
                std::uint8_t* const top = &drawn[same * each + view.stride];
                draws_[i]->prepare(*isa_, seed_, first, view.stride, at, size, top, same < i);
            }
            made += run_strip({view.cells + at, view.keep + at, view.out + at, view.stride, size});
        }
        return made;
    }

private:
    tally run_strip(const simd::byte_view& view) {
        const std::size_t margin = view.stride + 1;
        const std::size_t size = (view.size + 2 * margin + simd::chunk - 1) / simd::chunk * simd::chunk;
        const auto flags = scratch(size * counted_.size());
        for (std::size_t i = 0; i < counted_.size(); ++i) {
            isa_->flag(view.cells - margin, &flags[i * size], size, counted_[i].intervals.data(),
                       counted_[i].intervals.size());
            if (counted_[i].with_live)
                std::transform(view.cells - margin, view.cells - margin + size, &flags[i * size],
                               &flags[i * size], [](state value, std::uint8_t flag) -> std::uint8_t {
                                   return value != 0 ? flag + simd::second_count : flag;
                               });
            counters_[i].flags = &flags[i * size + margin];
        }
        const simd::changes made = isa_->run_boxes(view, counters_.data(), boxes_.data(), boxes_.size());
        return {made.births, made.deaths};
    }

    struct counted_set {
        state_set states;
        std::vector<simd::interval> intervals;
        bool with_live;
    };

    std::uint16_t counter_for(const rule_row& row) {
        const unsigned places = places_of(row.around);
        for (std::size_t i = 0; i < counted_.size(); ++i)
            if (counted_[i].states == row.counting && counters_[i].places == places &&
                counted_[i].with_live == row.share.has_value())
                return i;
        counted_.push_back({row.counting, intervals_of(row.counting), row.share.has_value()});
        counters_.push_back({nullptr, places});
        return counted_.size() - 1;
    }

    const instruction_set* isa_;
    std::int64_t seed_;
    std::vector<std::shared_ptr<row_draws>> draws_;
    std::vector<counted_set> counted_;
    std::vector<simd::counter> counters_;
    std::vector<simd::box> boxes_;
};

} // namespace

byte_kernel make_counting_kernel(const counting_table& table, const instruction_set& isa) {
    return counting_kernel(table, isa);
}

} // namespace calclife
