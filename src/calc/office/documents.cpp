#include "calc/office/documents.hpp"

#include <map>

#include <com/sun/star/container/XNameAccess.hpp>
#include <com/sun/star/document/MacroExecMode.hpp>
#include <com/sun/star/document/UpdateDocMode.hpp>
#include <com/sun/star/frame/Desktop.hpp>
#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/lang/XServiceInfo.hpp>
#include <com/sun/star/util/XCloseable.hpp>

#include "calc/office/files.hpp"
#include "core/text.hpp"
#include "formats/io/files.hpp"

namespace calclife::calc {

namespace {

/// An exercise takes about a thousandth of this.
constexpr std::size_t largest_spreadsheet = 16 << 20;

/// A script calls on a thread of its own, where making a window can hang the desktop's toolkit.
object load(const office& host, const OUString& url, std::vector<property> options) {
    options.emplace_back("OnMainThread", true);
    return css::frame::Desktop::create(host.context())
        ->loadComponentFromURL(url, to_uno("_blank"), 0, make_arguments(options));
}

void close(const object& document) {
    logging_failure([&] { as<css::util::XCloseable>(document)->close(true); });
}

std::string extension_of(const std::filesystem::path& file) {
    return text::lower(path_text(file.extension()));
}

} // namespace

ref<css::frame::XModel> new_spreadsheet(const office& host) {
    return as<css::frame::XModel>(load(host, to_uno("private:factory/scalc"), {}));
}

bool open_web_page(const office& host, const OUString& url) {
    const OUString filter = to_uno("HTML");
    return as<css::container::XNameAccess>(host.create("com.sun.star.document.FilterFactory"))
               ->hasByName(filter) &&
           load(host, url, {{"FilterName", filter}, {"ReadOnly", true}}).is();
}

hidden_document::hidden_document(const office& host)
    : model_(as<css::frame::XModel>(load(host, to_uno("private:factory/scalc"), {{"Hidden", true}}))) {}

hidden_document::hidden_document(const office& host, const std::filesystem::path& file) {
    if (extension_of(file) != ".ods" && extension_of(file) != ".xlsx")
        throw error("not_a_spreadsheet");
    // Both are zip files. The office would open anything else as text, and might ask how.
    if (!read_whole_file(file, largest_spreadsheet).starts_with("PK"))
        throw error("spreadsheet_damaged");
    object document;
    failure_of([&] {
        document = load(host, url_of(file),
                        {{"Hidden", true},
                         {"ReadOnly", true},
                         {"MacroExecutionMode", css::document::MacroExecMode::NEVER_EXECUTE},
                         {"UpdateDocMode", css::document::UpdateDocMode::NO_UPDATE}});
    });
    if (!document.is())
        throw error("spreadsheet_damaged");
    if (!as<css::lang::XServiceInfo>(document)->supportsService(
            to_uno("com.sun.star.sheet.SpreadsheetDocument"))) {
        close(document);
        throw error("not_a_spreadsheet");
    }
    model_ = as<css::frame::XModel>(document);
}

hidden_document::~hidden_document() {
    close(model_);
}

void hidden_document::save_as_new(const std::filesystem::path& file) const {
    static const std::map<std::string, std::string> filters{
        {".ods", "calc8"}, {".xlsx", "Calc MS Excel 2007 XML"}, {".pdf", "calc_pdf_Export"}};
    const auto filter = filters.find(extension_of(file));
    if (filter == filters.end())
        throw error("unknown_document_extension", path_text(file.filename()));
    if (std::filesystem::exists(file))
        throw error("will_not_replace", path_text(file.filename()));
    if (failure_of([&] {
            as<css::frame::XStorable>(model_)->storeToURL(url_of(file),
                                                          make_arguments({{"FilterName", filter->second}}));
        }))
        throw error("document_not_saved", path_text(file));
}

} // namespace calclife::calc
