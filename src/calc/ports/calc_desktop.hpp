#pragma once

#include "calc/document/extension.hpp"
#include "calc/office/clipboard.hpp"
#include "calc/office/files.hpp"
#include "calc/office/graphic.hpp"
#include "calc/office/xml_package.hpp"

namespace calclife::calc {

/// The office as a whole, as the application sees it.
class calc_desktop : public desktop_port {
public:
    explicit calc_desktop(extension& owner);

    language_pack language() const override { return host_.user_language(); }
    bool has_display() const override { return !host_.headless(); }
    std::string product() const override;
    std::optional<error> failure_in(const std::function<void()>& task) const override {
        return failure_of(task);
    }
    void log_failure_in(const std::function<void()>& task) const override { logging_failure(task); }

    std::string clipboard() override { return clipboard_text(host_); }
    void copy(const std::string& text) override { copy_to_clipboard(host_, text); }
    std::filesystem::path path_of(const std::string& url) const override { return local_path(to_uno(url)); }
    std::filesystem::path own_file(const std::string& name) const override {
        return local_path(host_.file_url(name));
    }
    std::string as_png(const pixel_buffer& picture) override { return calc::as_png(host_, as_bmp(picture)); }
    std::string as_png(const sketch& drawn, int resolution) override;
    void copy(const sketch& drawn, int resolution) override;
    std::unique_ptr<named_cells> read_workbook(const std::filesystem::path& file) override {
        return std::make_unique<workbook_file>(read_workbook_file(host_, file));
    }
    void show_web_page(const std::filesystem::path& file) override;
    void new_workbook(const std::function<void(document&)>& add_sheets) override;
    void hand_out(const std::vector<page>& sheets, point cursor,
                  const std::optional<std::filesystem::path>& file) override;
    bool prefers(preference which) const override { return preferences_.at(static_cast<int>(which)); }
    void set_preference(preference which, bool on) override;

private:
    extension& owner_;
    const office& host_;
    std::array<bool, 2> preferences_{true, false};
};

} // namespace calclife::calc
