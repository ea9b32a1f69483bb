#include "app/viewer/sliders.hpp"

#include <cmath>

namespace calclife::app {

message slider_set::slider::shown_value() const {
    return parameter.is_share ? say("viewer_percent", short_number(100 * parameter.value))
                              : short_number(parameter.value);
}

void slider_set::read(document& book, sheet_universe& universe) {
    constexpr std::size_t most_sliders = 10;
    if (held_)
        return;
    std::vector<slider> found;
    for (const rule_parameter& one : parameters_of(book, universe)) {
        const auto known =
            std::ranges::find(sliders_, one.cell, [](const slider& old) { return old.parameter.cell; });
        // A slider that was left at its far end gets more room.
        const bool fits = known != sliders_.end() && one.value >= known->span.low &&
                          one.value <= known->span.high &&
                          std::abs(one.value) < known->span.high - known->span.low;
        // A share that a slider from 0 to 100% can give keeps that slider when the viewer is opened again.
        const bool whole = one.is_share && one.value >= 0.01;
        if (found.size() < most_sliders)
            found.push_back({one, fits    ? known->span
                                  : whole ? number_span()
                                          : span_for(one.value, one.is_share)});
    }
    sliders_ = std::move(found);
}

void slider_set::grab(document& book, std::size_t index) {
    release(book);
    check_parameter(book.sheets(), sliders_.at(index).parameter.cell);
    before_ = book.sheets().read(sliders_[index].parameter.cell)[0][0];
    held_ = index;
}

void slider_set::move(document& book, double share) {
    if (!held_)
        return;
    auto& [parameter, span] = sliders_[*held_];
    // A division by a power of ten gives the number that would be typed, where a product of steps may not.
    const double scale = std::pow(10, std::max(-std::floor(std::log10(span.step)), 0.0));
    const double steps = std::round(std::lerp(span.low, span.high, std::clamp(share, 0.0, 1.0)) / span.step);
    const double value = std::round(steps * span.step * scale) / scale + 0.0;
    if (std::exchange(parameter.value, value) != value)
        book.sheets().write_unrecorded(parameter.cell, value);
}

void slider_set::release(document& book) {
    if (!held_)
        return;
    const rule_parameter& moved = sliders_[*std::exchange(held_, std::nullopt)].parameter;
    if (read_decimal(before_) == moved.value)
        return;
    book.act([&] {
        book.sheets().write_unrecorded(moved.cell, before_);
        book.sheets().as_one_step(moved.label,
                                  [&] { write_to(book.sheets(), moved.cell, {give::value{moved.value}}); });
    });
}

} // namespace calclife::app
