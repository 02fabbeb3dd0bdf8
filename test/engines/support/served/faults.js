// One error of each kind. A page's own script makes them, since Firefox hides those of the driver's.
console.error("One");
void Promise.reject(new Error("Two"));
document.body.append(Object.assign(new Image(), { src: "/three.png" }));
document.body.append(Object.assign(document.createElement("style"), { textContent: "four {}" }));
throw new Error("Five");
