#pragma once

#include "calc/document/universe_registry.hpp"
#include "calc/office/dispatching.hpp"

#include <cppuhelper/weakref.hxx>

namespace calclife::calc {

/// Hides the row and column headers while a window shows a universe whose cells are too small for them, and
/// would smear them into grey bands. Calc has one switch for all the sheets of a window, so it is worked
/// whenever another sheet comes to the front.
class header_hider {
public:
    explicit header_hider(document_services& book) : book_(book) {}

    /// It decides only for a window that shows another sheet than at the last call. So the grid never moves
    /// in the middle of the user's work, and a user who turns the headers back on keeps them.
    void update(const universe_registry& universes);
    /// Gives each window the user's own setting, which is the one to save, until `hide_again`.
    void give_back();
    void hide_again();
    bool hides_in(const controller_ref& view) const;

private:
    /// The print preview replaces a window's view, and the next view inherits the switch. So this goes by
    /// frame.
    struct window {
        css::uno::WeakReference<css::frame::XFrame> frame;
        /// It is null for a sheet that has none.
        const bound_universe* universe = nullptr;
        bool hidden = false;
    };

    /// Returns false if they were so already.
    bool show_headers(const frame_ref& frame, bool shown) const;

    document_services& book_;
    std::vector<window> windows_;
};

} // namespace calclife::calc
