#include "app/viewer/side_panel.hpp"

#include "drawing/stencil.hpp"

namespace calclife::app {

namespace {

/// Where the parts are.
struct side_layout {
    side_layout(const viewer_state& viewer, point room)
        : size(room), letters(std::clamp<std::int64_t>(std::min(room.y / 29, room.x / 22), 13, 32)),
          count(std::ssize(viewer.sliders.all())),
          pitch(std::min(3 * letters, room.y * 55 / 100 / std::max<std::int64_t>(count, 1))) {}

    rect slider(std::int64_t index) const {
        return {letters, letters * 3 / 4 + index * pitch, size.x - 2 * letters, pitch};
    }
    /// The knob's middle goes from one end of it to the other.
    rect track(std::int64_t index) const {
        const rect all = slider(index);
        return {all.x + pitch / 4, all.y + pitch * 2 / 5, all.width - pitch / 2, pitch / 2};
    }
    rect link() const { return {size.x / 3, slider(count).y, size.x * 2 / 3 - letters, letters * 4 / 5}; }
    rect chart() const {
        const std::int64_t top = link().bottom() + letters / 4;
        return {letters / 4, top, size.x - letters / 4, size.y - top - letters / 2};
    }

    point size;
    std::int64_t letters;
    std::int64_t count;
    std::int64_t pitch;
};

pixel_buffer slider_picture(point size, double share, bool held) {
    const double middle = static_cast<double>(size.y) / 2;
    const spot start{middle, middle};
    const spot knob{middle + share * static_cast<double>(size.x - size.y), middle};
    pixel_buffer picture = filled_picture(size, look::paper);
    const auto draw = [&](spot from, spot to, double width, colour ink) {
        stencil line(size);
        line.stroke(std::array{from, to}, width);
        line.paint(picture, {}, ink);
    };
    draw(start, {static_cast<double>(size.x) - middle, middle}, middle / 2, look::line);
    draw(start, knob, middle / 2, look::accent);
    draw(knob, knob, middle * (held ? 1.85 : 1.6), look::accent);
    return picture;
}

} // namespace

sketch side_panel_of(const viewer_state& viewer, point size) {
    constexpr colour ink = 0x1B2430;
    const side_layout layout(viewer, size);
    sketch made{size, look::paper};
    made.add(sketch::box{{0, 0, 1, size.y}, look::ruling});
    for (std::int64_t index = 0; index < layout.count; ++index) {
        const auto& [parameter, span] = viewer.sliders.all()[index];
        const rect all = layout.slider(index);
        const rect track = layout.track(index);
        const std::int64_t letters = std::min(layout.letters, all.height * 2 / 5);
        made.add(sketch::words{parameter.label, {all.x, all.y, all.width * 3 / 4, letters}, ink});
        made.add(sketch::words{viewer.book.translate(viewer.sliders.all()[index].shown_value()),
                               {all.x + all.width * 3 / 4, all.y, all.width / 4, letters},
                               ink,
                               sketch::side::right,
                               true});
        made.add(sketch::picture{track.corner() - point{track.height / 2, 0},
                                 slider_picture({track.width + track.height, track.height},
                                                (parameter.value - span.low) / (span.high - span.low),
                                                viewer.sliders.held() == static_cast<std::size_t>(index))});
    }
    if (!viewer.curves.chart().earlier.empty())
        made.add(sketch::words{viewer.book.translate(say("viewer_forget_runs")), layout.link(), look::accent,
                               sketch::side::right});
    add_line_chart(made, layout.chart(), viewer.curves.chart(), layout.letters * 7 / 8,
                   viewer.book.language());
    return made;
}

void press_side_panel(viewer_state& viewer, point size, point pixel) {
    const side_layout layout(viewer, size);
    if (layout.link().contains(pixel))
        viewer.curves.forget_earlier_runs();
    for (std::int64_t index = 0; index < layout.count; ++index)
        if (const rect all = layout.slider(index); pixel.y >= layout.track(index).y && pixel.y < all.bottom())
            viewer.sliders.grab(viewer.book, index);
    move_over_side_panel(viewer, size, pixel, true);
}

void move_over_side_panel(viewer_state& viewer, point size, point pixel, bool held) {
    const rect track = side_layout(viewer, size).track(0);
    if (held)
        viewer.sliders.move(viewer.book,
                            static_cast<double>(pixel.x - track.x) / static_cast<double>(track.width));
    else
        viewer.sliders.release(viewer.book);
}

} // namespace calclife::app
