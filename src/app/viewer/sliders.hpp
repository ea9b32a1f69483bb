#pragma once

#include "app/laboratory/experiment_parameter.hpp"

namespace calclife::app {

/// The parameters of a universe's rule, each with the span over which a slider moves it.
class slider_set {
public:
    struct slider {
        rule_parameter parameter;
        number_span span;

        message shown_value() const;
    };

    const std::vector<slider>& all() const { return sliders_; }
    /// The one that is being moved.
    std::optional<std::size_t> held() const { return held_; }

    /// Reads the parameters again, unless a slider is held. A span stays as it is while its value lies within
    /// it.
    void read(document& book, sheet_universe& universe);

    /// These three write the cell as the slider moves, and make the whole move one Undo step. `share` is from
    /// 0 at the left to 1 at the right.
    void grab(document& book, std::size_t index);
    void move(document& book, double share);
    void release(document& book);

private:
    std::vector<slider> sliders_;
    std::optional<std::size_t> held_;
    /// What the held slider's cell had at first.
    cell_value before_;
};

} // namespace calclife::app
