"""What other programs find wrong with a 3MF file: PrusaSlicer, and lib3mf."""

from pathlib import Path

from lib3mf import ELib3MFException, get_wrapper

from cad.plates import slicer, swaps
from cad.plates.plate import Plate


def reading_faults(file: Path, strict: bool = True) -> list[str]:
    """Paint is not in the standard, so a painted file can be read only leniently."""
    model = get_wrapper().CreateModel()
    reader = model.QueryReader("3mf")
    reader.SetStrictModeActive(strict)
    try:
        reader.ReadFromFile(str(file))
    except ELib3MFException as error:
        return [f"lib3mf refuses it: {error}"]
    faults = [reader.GetWarning(n)[1] for n in range(reader.GetWarningCount())] if strict else []
    meshes = model.GetMeshObjects()
    while meshes.MoveNext():
        if not (mesh := meshes.GetCurrentMeshObject()).IsManifoldAndOriented():
            faults.append(f"lib3mf finds holes in {mesh.GetName()}")
    return faults


def slicing_faults(plate: Plate, sliced: slicer.Sliced, nozzle: float) -> list[str]:
    """Any warning is one, as is a pause for filament anywhere but where the parts list says."""
    wanted = [swaps.first_top(plate.swap, nozzle)] if plate.swap else []
    misplaced = [f"it pauses at {sliced.swaps}, not {wanted}"] * (sliced.swaps != wanted)
    return [*sliced.warnings, *misplaced]
