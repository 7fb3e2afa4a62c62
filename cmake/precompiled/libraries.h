#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <any>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <span>
#include <thread>
#include <variant>

extern template class nlohmann::basic_json<nlohmann::ordered_map>;
