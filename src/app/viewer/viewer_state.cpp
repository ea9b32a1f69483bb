#include "app/viewer/viewer_state.hpp"

#include "app/document/explaining.hpp"
#include "app/viewer/space_time.hpp"

namespace calclife::app {

void viewer_state::act(const std::function<void(universe_session&)>& task) const {
    book.act([&, target = universe] {
        if (!target->where())
            throw error("universe_gone");
        task(*target->session);
    });
}

cell_tree viewer_state::floating() const {
    return universe->floating ? universe->floating->at(
                                    eye.cell_at(pointer.value_or(point{eye.size().x / 2, eye.size().y / 2})),
                                    session().space())
                              : cell_tree();
}

rect viewer_state::whole_range() const {
    const rect window = session().now().window(session().setup().area());
    return space_time::suits(session().setup())
               ? enclosing(window, window.moved({0, 1 - space_time::depth_for(window.width)}))
               : window;
}

void viewer_state::fit() {
    const rect window = whole_range();
    const rect cells = session().now().cells.bounds();
    const rect both = enclosing(window, cells);
    const bool near = both.width / 2 <= std::max(window.width, cells.width) &&
                      both.height / 2 <= std::max(window.height, cells.height);
    eye.fit(near ? both : rect{cells.x - 8, cells.y - 8, cells.width + 16, cells.height + 16});
    fitted = true;
}

void viewer_state::explain(point pixel) {
    const point at = eye.cell_at(pixel);
    if (eye.shift() > 0 || !session().space().contains(at))
        throw error("viewer_point_at_a_cell");
    message words;
    act([&](universe_session& own) {
        own.check();
        words = explain_cell(book, *universe, at - own.now().corner);
    });
    book.messages().inform(words);
    explained = at;
}

void viewer_state::pan(point by) {
    eye.pan(by);
    following = fitted = false;
}

void viewer_state::zoom(bool in) {
    eye.zoom(in, pointer.value_or(point{eye.size().x / 2, eye.size().y / 2}));
    following = following && !in;
    fitted = false;
}

} // namespace calclife::app
