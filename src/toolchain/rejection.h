#pragma once

#include "toolchain/compiler.h"

// Why a source was not built, and whose fault that is.
namespace snakepit {

// Throws InputError if it is empty, or no text.
std::string text_to_build(const Source& source);

void throw_if_disk_is_full(const Tool::Result& result, const WorkFolder& folder);
// For a tool that has failed on a program that is surely right.
[[noreturn]] void throw_broken_tool(Language language, const Tool::Result& result);
// Throws the CompileError. The tool knew the source as `own_name`, unless that is empty.
[[noreturn]] void reject(const Tool::Result& result, const Source& source, const WorkFolder& folder,
                         const std::string& own_name, std::string_view text_for_hints = "");

}  // namespace snakepit
