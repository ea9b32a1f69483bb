#include "calc/office/clipboard.hpp"

#include <com/sun/star/datatransfer/DataFlavor.hpp>
#include <com/sun/star/datatransfer/UnsupportedFlavorException.hpp>
#include <com/sun/star/datatransfer/XTransferable.hpp>
#include <com/sun/star/datatransfer/clipboard/XClipboard.hpp>
#include <cppuhelper/implbase1.hxx>

namespace calclife::calc {

namespace {

using css::datatransfer::DataFlavor;

DataFlavor text_flavour() {
    return {to_uno("text/plain;charset=utf-16"), to_uno("Unicode-Text"), cppu::UnoType<OUString>::get()};
}

/// One thing in several forms, the best first.
class transfer : public cppu::WeakImplHelper1<css::datatransfer::XTransferable> {
public:
    transfer(std::vector<DataFlavor> flavours, std::vector<Any> forms)
        : flavours_(std::move(flavours)), forms_(std::move(forms)) {}

    Any SAL_CALL getTransferData(const DataFlavor& flavour) override {
        if (isDataFlavorSupported(flavour) == 0)
            throw css::datatransfer::UnsupportedFlavorException();
        return forms_[position_of(flavour)];
    }
    Sequence<DataFlavor> SAL_CALL getTransferDataFlavors() override { return sequence(flavours_); }
    sal_Bool SAL_CALL isDataFlavorSupported(const DataFlavor& flavour) override {
        return static_cast<sal_Bool>(position_of(flavour) < forms_.size());
    }

private:
    std::size_t position_of(const DataFlavor& flavour) const {
        return std::ranges::find_if(flavours_,
                                    [&](const DataFlavor& own) {
                                        return flavour.MimeType.equalsIgnoreAsciiCase(own.MimeType);
                                    }) -
               flavours_.begin();
    }

    std::vector<DataFlavor> flavours_;
    std::vector<Any> forms_;
};

ref<css::datatransfer::clipboard::XClipboard> system_clipboard(const office& host) {
    return as<css::datatransfer::clipboard::XClipboard>(
        host.create("com.sun.star.datatransfer.clipboard.SystemClipboard"));
}

} // namespace

std::string clipboard_text(const office& host) {
    const auto content = system_clipboard(host)->getContents();
    OUString text;
    if (!content.is() || content->isDataFlavorSupported(text_flavour()) == 0 ||
        !(content->getTransferData(text_flavour()) >>= text))
        throw error("clipboard_has_no_text");
    return to_utf8(text);
}

void copy_to_clipboard(const office& host, const std::string& text) {
    system_clipboard(host)->setContents(new transfer({text_flavour()}, {any(text)}), {});
}

void copy_to_clipboard(const office& host, const Sequence<sal_Int8>& png, const Sequence<sal_Int8>& bmp) {
    const auto bytes = cppu::UnoType<Sequence<sal_Int8>>::get();
    system_clipboard(host)->setContents(
        new transfer({{to_uno("image/png"), to_uno("PNG"), bytes},
                      {to_uno("application/x-openoffice-bitmap;windows_formatname=\"Bitmap\""),
                       to_uno("Bitmap"), bytes}},
                     {Any(png), Any(bmp)}),
        {});
}

} // namespace calclife::calc
