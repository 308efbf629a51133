# Autoantibodies, immunoglobulins and tumour markers. Model-authored ranges.
ana:
  name: {zh: 抗核抗体, en: Antinuclear antibody}
  en: [ANA, anti-nuclear antibod(y|ies)]
  test: ana
  qualitative: true
  unit: titre
  ranges: [{ages: [0, 150], high: 80}]
  high: [ana_positive]
dsdna:
  name: {zh: 抗双链DNA抗体, en: Anti-dsDNA}
  zh: [抗ds-DNA(抗体|), 双链DNA(抗体|)]
  en: [ds-DNA, anti-double-stranded DNA, double-stranded DNA]
  test: ana
  qualitative: true
  high: [dsdna_positive]
anti_sm:
  name: {zh: 抗Sm抗体, en: Anti-Smith}
  zh: [抗Sm]
  en: [anti-Sm]
  test: ana
  qualitative: true
  high: [anti_sm_positive]
anti_ssa:
  name: {zh: 抗SSA抗体, en: Anti-Ro}
  zh: [抗Ro(-52|)抗体]
  en: [SS-A, anti-SSA]
  test: ana
  qualitative: true
  high: [anti_ssa_positive]
anti_ssb:
  name: {zh: 抗SSB抗体, en: Anti-La}
  en: [SS-B, anti-SSB]
  test: ana
  qualitative: true
  high: [anti_ssb_positive]
anti_rnp:
  name: {zh: 抗RNP抗体, en: Anti-RNP}
  en: [RNP, U1-RNP]
  test: ana
  qualitative: true
  high: [anti_rnp_positive]
anti_scl70:
  name: {zh: 抗Scl-70抗体, en: Anti-Scl-70}
  en: [Scl-70, anti-topoisomerase I]
  test: ana
  qualitative: true
  high: [anti_scl70_positive]
anticentromere:
  name: {zh: 抗着丝点抗体, en: Anticentromere antibody}
  zh: [抗着丝粒抗体]
  en: [anti-centromere]
  test: ana
  qualitative: true
  high: [anticentromere_positive]
myositis_antibody:
  name: {zh: 肌炎抗体, en: Myositis antibody}
  en: [Jo-1, MDA-5, Mi-2, anti-Jo-1, anti-Mi-2]
  test: ana
  qualitative: true
  high: [myositis_antibody_positive]
  denies: []
rheumatoid_factor:
  name: {zh: 类风湿因子, en: Rheumatoid factor}
  terse: [RF]
  test: rf_ccp
  qualitative: true
  unit: U/mL
  ranges: [{ages: [0, 150], high: 20}]
  high: [rf_positive]
anti_ccp:
  name: {zh: 抗环瓜氨酸肽抗体, en: Anti-CCP}
  zh: [抗CCP(抗体|)]
  en: [CCP, ACPA, (anti-|)cyclic citrullinated peptide]
  test: rf_ccp
  qualitative: true
  unit: U/mL
  ranges: [{ages: [0, 150], high: 20}]
  high: [anti_ccp_positive]
anca:
  name: {zh: 抗中性粒细胞胞质抗体, en: ANCA}
  zh: [抗中性粒细胞胞浆抗体]
  en: [antineutrophil cytoplasmic antibod(y|ies)]
  test: anca
  qualitative: true
  high: [anca_positive]
pr3_anca:
  name: {zh: 蛋白酶3抗体, en: PR3-ANCA}
  en: [c-ANCA, PR3, anti-PR3]
  test: anca
  qualitative: true
  high: [pr3_anca_positive]
mpo_anca:
  name: {zh: 髓过氧化物酶抗体, en: MPO-ANCA}
  zh: [抗MPO抗体]
  en: [p-ANCA, anti-MPO]
  test: anca
  qualitative: true
  high: [mpo_anca_positive]
antiphospholipid:
  name: {zh: 抗磷脂抗体, en: Antiphospholipid antibody}
  zh: [抗心磷脂抗体, 狼疮抗凝物]
  en: [anti-cardiolipin, lupus anticoagulant, antiphospholipid antibodies]
  test: antiphospholipid_antibodies
  qualitative: true
  high: [antiphospholipid_positive]
hla_b27: {name: {zh: 人类白细胞抗原B27, en: HLA-B27}, test: hla_b27, qualitative: true, high: [hla_b27_positive]}
c3:
  name: {zh: 补体C3, en: Complement C3}
  zh: [补体]
  en: [complement, CH50]
  terse: [C3]
  test: complement
  unit: g/L
  implied: {en: [g/L, mg/dL]}
  possible: [0, 4]
  likely: [0.1, 3]
  ranges: [{ages: [0.08, 150], low: 0.8, high: 1.8}]
  low: [low_complement]
c4:
  name: {zh: 补体C4, en: Complement C4}
  terse: [C4]
  test: complement
  unit: g/L
  possible: [0, 2]
  likely: [0, 0.9]
  ranges: [{ages: [0.08, 150], low: 0.12, high: 0.45}]
  low: [low_complement]
  denies: []
aso:
  name: {zh: 抗链球菌溶血素O, en: Antistreptolysin O}
  zh: [抗O, 抗链O, 抗“O”, 抗"O"]
  en: [ASO, ASOT]
  test: aso
  qualitative: true
  unit: U/mL
  units: {U: 1}
  possible: [0, 20000]
  ranges: [{ages: [0, 150], high: 200}]
  high: [raised_aso]
ama:
  name: {zh: 抗线粒体抗体, en: Antimitochondrial antibody}
  en: [AMA-M2, anti-mitochondrial antibod(y|ies)]
  terse: [AMA]
  test: liver_autoantibodies
  qualitative: true
  high: [ama_positive]
smooth_muscle_antibody:
  name: {zh: 抗平滑肌抗体, en: Smooth muscle antibody}
  en: [ASMA, smooth muscle antibodies]
  test: liver_autoantibodies
  qualitative: true
  high: [smooth_muscle_antibody_positive]
igg:
  name: {zh: 免疫球蛋白G, en: IgG}
  test: immunoglobulins
  unit: g/L
  implied: {en: [g/L, mg/dL]}
  possible: [0, 150]
  ranges: [{low: 7, high: 16}]
  low: [low_immunoglobulins]
  high: [raised_igg]
igg4:
  name: {zh: 免疫球蛋白G4, en: IgG4}
  test: immunoglobulins
  unit: g/L
  possible: [0, 80]
  ranges: [{high: 1.35}]
  high: [raised_igg4]
iga:
  name: {zh: 免疫球蛋白A, en: IgA}
  test: immunoglobulins
  unit: g/L
  possible: [0, 120]
  ranges: [{low: 0.7, high: 4}]
  high: [raised_iga]
igm:
  name: {zh: 免疫球蛋白M, en: IgM}
  test: immunoglobulins
  unit: g/L
  possible: [0, 120]
  ranges: [{low: 0.4, high: 2.3}]
  high: [raised_igm]
ige:
  name: {zh: 免疫球蛋白E, en: IgE}
  test: immunoglobulins
  unit: U/mL
  possible: [0, 100000]
  ranges: [{ages: [6, 150], high: 150}]
  high: [raised_ige]
anti_gbm:
  name: {zh: 抗肾小球基底膜抗体, en: Anti-GBM}
  zh: [抗GBM抗体]
  en: [anti-glomerular basement membrane]
  qualitative: true
  high: [anti_gbm_positive]
pla2r: {name: {zh: 抗磷脂酶A2受体抗体, en: PLA2R antibody}, en: [PLA2R], qualitative: true, high: [pla2r_positive]}
achr_antibody:
  name: {zh: 乙酰胆碱受体抗体, en: Acetylcholine receptor antibody}
  en: [AChR, AChR-Ab, acetylcholine receptor antibodies]
  qualitative: true
  high: [achr_antibody_positive]
coeliac_serology:
  name: {zh: 组织转谷氨酰胺酶抗体, en: Tissue transglutaminase antibody}
  en: [tTG, tissue transglutaminase, anti-endomysial]
  qualitative: true
  high: [coeliac_serology_positive]
intrinsic_factor_antibody:
  name: {zh: 内因子抗体, en: Intrinsic factor antibody}
  zh: [壁细胞抗体]
  en: [parietal cell antibod(y|ies), intrinsic factor antibodies]
  qualitative: true
  high: [intrinsic_factor_antibody_positive]
ace:
  name: {zh: 血管紧张素转换酶, en: Angiotensin-converting enzyme}
  zh: [血管紧张素转化酶]
  en: [sACE]
  terse: [ACE]
  unit: U/L
  possible: [0, 1000]
  ranges: [{high: 68}]
  high: [raised_ace]
tryptase:
  name: {zh: 类胰蛋白酶, en: Tryptase}
  unit: μg/L
  possible: [0, 2000]
  ranges: [{ages: [0.08, 150], high: 11.4}]
  high: [raised_tryptase]
cd4:
  name: {zh: CD4细胞计数, en: CD4 count}
  zh: [CD4(+|)(T|)(淋巴|)细胞]
  en: [CD4, CD4+, CD4(+|) (T-cell|T-lymphocyte|cell)]
  unit: /μL
  possible: [0, 6000]
  ranges: [{ages: [6, 150], low: 500}]
  low: [low_cd4]
  grades: {very_low_cd4: {below: 200}}
aqp4:
  name: {zh: 水通道蛋白4抗体, en: Aquaporin-4 antibody}
  en: [AQP-4, AQP4-IgG, NMO-IgG]
  specimen: any
  qualitative: true
  high: [aqp4_positive]
nmdar_antibody:
  name: {zh: 抗NMDA受体抗体, en: NMDA receptor antibody}
  en: [NMDAR, NMDA receptor antibodies]
  specimen: any
  qualitative: true
  high: [nmdar_antibody_positive]
ada:
  name: {zh: 腺苷脱氨酶, en: Adenosine deaminase}
  terse: [ADA]
  specimen: any
  unit: U/L
  possible: [0, 1000]
  ranges: [{ages: [0, 150], high: 40}]
  high: [raised_ada]
afp:
  name: {zh: 甲胎蛋白, en: Alpha-fetoprotein}
  en: [AFP, α-fetoprotein]
  test: afp
  qualitative: true
  unit: ng/mL
  units: {U/mL: 1.21}
  ranges: [{pregnant: true, high: 400}, {ages: [1, 150], high: 20}]
  high: [raised_afp]
  grades: {very_high_afp: {at_least: 400}}
psa:
  name: {zh: 前列腺特异性抗原, en: Prostate-specific antigen}
  zh: [前列腺特异抗原]
  en: [PSA, t-PSA]
  test: psa
  unit: ng/mL
  possible: [0, 50000]
  ranges: [{high: 4}]
  high: [raised_psa]
  grades: {very_high_psa: {at_least: 20}}
cea:
  name: {zh: 癌胚抗原, en: Carcinoembryonic antigen}
  en: [CEA]
  specimen: any
  test: tumour_markers
  qualitative: true
  unit: ng/mL
  ranges: [{high: 5}]
  high: [raised_cea]
ca199:
  name: {zh: 糖类抗原19-9, en: CA 19-9}
  en: [CA-19-9]
  test: tumour_markers
  unit: U/mL
  ranges: [{high: 37}]
  high: [raised_ca199]
ca125:
  name: {zh: 糖类抗原125, en: CA-125}
  test: tumour_markers
  unit: U/mL
  ranges: [{high: 35}]
  high: [raised_ca125]
ca153:
  name: {zh: 糖类抗原15-3, en: CA 15-3}
  en: [CA-15-3]
  test: tumour_markers
  unit: U/mL
  ranges: [{high: 30}]
  high: [raised_ca153]
nse:
  name: {zh: 神经元特异性烯醇化酶, en: Neuron-specific enolase}
  en: [NSE]
  test: tumour_markers
  unit: ng/mL
  ranges: [{ages: [1, 150], high: 17}]
  high: [raised_nse]
scc_antigen:
  name: {zh: 鳞状细胞癌抗原, en: SCC antigen}
  zh: [鳞癌抗原]
  en: [SCC-Ag]
  terse: [SCC]
  test: tumour_markers
  unit: ng/mL
  ranges: [{high: 2}]
  high: [raised_scc_antigen]
cyfra:
  name: {zh: 细胞角蛋白19片段, en: CYFRA 21-1}
  en: [CYFRA21-1]
  test: tumour_markers
  unit: ng/mL
  ranges: [{high: 3.3}]
  high: [raised_scc_antigen]
  denies: []
calcitonin:
  name: {zh: 降钙素, en: Calcitonin}
  test: tumour_markers
  unit: pg/mL
  ranges: [{high: 10}]
  high: [raised_calcitonin]
