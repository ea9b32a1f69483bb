#pragma once

#include "calc/dialogs/controls.hpp"
#include "formats/library/library.hpp"

namespace calclife::calc {

/// The built-in patterns by kind, with a preview and a sentence, for the dialog and the sidebar.
class library_browser {
public:
    static constexpr int height = 166;

    /// Fills `area`, which is `height` high, but for `free_corner` at the end of the first line.
    /// `on_pick` is called on a double click.
    library_browser(const office& host, control_maker& maker, const rect& area,
                    const std::function<void()>& on_pick, int free_corner = 0);
    library_browser(const library_browser&) = delete;
    library_browser& operator=(const library_browser&) = delete;

    const library_entry& chosen() const;

private:
    void show_kind();
    void show_entry();

    const office& host_;
    std::vector<message> kinds_;
    std::vector<const library_entry*> listed_;
    control kind_;
    control names_;
    control preview_;
    control sentence_;
};

} // namespace calclife::calc
