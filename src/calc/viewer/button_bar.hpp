#pragma once

#include "calc/view/widgets.hpp"

namespace calclife::calc {

/// Buttons in groups, in as many rows as they need. One that toggles is a check box.
class button_bar {
public:
    button_bar(const office& host, const window_ref& parent);
    ~button_bar();
    button_bar(const button_bar&) = delete;
    button_bar& operator=(const button_bar&) = delete;

    void begin_group() { groups_.emplace_back(); }
    /// It is made wide enough for each of `labels`. `icon` names a file of the extension's icons, or is
    /// empty.
    control_ref add_button(const std::vector<std::string>& labels, const std::string& tip,
                           std::string_view icon, bool toggles, std::function<void()> on_press);
    /// A field for a whole number from 1 up. It has the focus while the user types in it.
    control_ref add_number(const std::string& label, const std::string& tip);

    /// What is added from now on belongs to those sets, which are bits.
    void add_to_sets(unsigned sets) { sets_ = sets; }

    /// Shows one set at the foot of a window of that size, and returns its own height.
    std::int64_t arrange(point room, unsigned shown);

private:
    struct item {
        control_ref control;
        point size;
        unsigned sets = 0;
    };

    control_ref add(const std::string& kind, const std::vector<property>& properties);
    point size_around(const std::vector<std::string>& labels);

    const office& host_;
    control_ref container_;
    /// A hidden label, for measuring text.
    control_ref ruler_;
    std::vector<std::vector<item>> groups_;
    unsigned sets_ = 0;
};

} // namespace calclife::calc
